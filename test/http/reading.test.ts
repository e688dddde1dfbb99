import { describe, expect, test } from "vitest";
import { related } from "../../src/app/related/related.ts";
import { RANKER_NAMES } from "../../src/recommend/rankers/rankers.ts";
import { INDONESIA } from "../places/fixtures.ts";
import { idsOf, runCli } from "../support/byway.ts";
import { serve } from "../support/server.ts";
import { archive, prose, story } from "../support/stories.ts";

const withOddStory = () => [...archive(), story("odd", [], { text: prose(["railway", "farming"], 7) })];

describe("related", () => {
  test("answers as the library does, for every ranker and every name of a story", async () => {
    const { get, workspace } = await serve();
    for (const ranker of RANKER_NAMES) {
      const { body } = await get(`/api/v1/related?story=fishing-0&ranker=${ranker}&limit=3`);
      expect(body).toEqual(await related(workspace, "fishing-0", { ranker, limit: 3 }));
    }
    const byUrl = await get(
      `/api/v1/related?story=${encodeURIComponent("http://www.news.example/fishing-0/?utm_id=1")}`,
    );
    expect(byUrl.body).toEqual((await get("/api/v1/related?story=fishing-0&ranker=&limit=")).body);
    expect((await get("/api/v1/related?story=fishing-0&surprise=1")).body.ranker).toBe("bridge");
    expect((await get("/api/v1/related?story=fishing-0&min-similarity=1")).body.items).toEqual([]);
  });

  test("a hidden story cannot be told from an unknown one, and no message names a command", async () => {
    const scheduled = story("later", "music", { embargo: "2999-01-01T00:00:00Z" });
    const { get, admin } = await serve([...archive(), scheduled]);
    await admin("DELETE", "/api/v1/stories/music-0");
    await admin("POST", "/api/v1/rules", { kind: "block", story: "music-1" });
    for (const path of ["/api/v1/related?story=", "/api/v1/stories/"]) {
      const unknown = await get(`${path}never`);
      expect(unknown.status).toBe(404);
      expect(unknown.body.detail).not.toContain("byway");
      for (const name of ["music-0", "music-1", "later"]) expect((await get(path + name)).body).toEqual(unknown.body);
    }
    expect((await get("/api/v1/nearby?place=Qqqqzzzzxxxx")).body.detail).toBe(
      'There is no place "Qqqqzzzzxxxx". Try a larger place near it, or LAT,LON.',
    );
  });

  test("before training it says so, while browsing works", async () => {
    const { get } = await serve(archive(2), { train: false });
    expect(await get("/api/v1/related?story=music-0")).toMatchObject({
      status: 503,
      body: { detail: "There is no trained model yet." },
    });
    expect((await get("/api/v1/status")).body).toMatchObject({ stories: 10, model: null });
    expect((await get("/api/v1/stories?q=violin")).body.length).toBeGreaterThan(0);
    expect((await get("/readyz")).body).toEqual({ status: "ok", trained: false });
  });
});

test("a bad parameter gets a 400 that names it", async () => {
  const { get } = await serve();
  const faults = {
    "related?": "story",
    "related?story=a%00": "story",
    "related?story=a&limit=0": "limit",
    "related?story=a&limit=1e9": "limit",
    "related?story=a&limit=2.5": "limit",
    "related?story=a&limit=many": "limit",
    "related?story=a&ranker=constructor": "ranker",
    "related?story=a&surprise=2": "surprise",
    "related?story=a&maxAge=old": "maxAge",
    "related?story=a&near=Oslo&maxDistance=-1": "maxDistance",
    "stories?offset=-1": "offset",
    [`stories?q=${"a".repeat(301)}`]: "q",
    "nearby?": "place",
    "nearby?lat=1": "lon",
    "nearby?lat=91&lon=0": "lat",
    "nearby?lat=NaN&lon=0": "lat",
    "nearby?lat=&lon=0": "lat",
    "nearby?place=Oslo&strategy=best": "strategy",
    "map?bounds=1,2": "bounds",
    "map?bounds=,,,": "bounds",
    "map?bounds=1,50,2,10": "bounds",
  };
  for (const [request, field] of Object.entries(faults)) {
    const { status, headers, body } = await get(`/api/v1/${request}`);
    expect([request, status, body.field]).toEqual([request, 400, field]);
    expect(body.detail).toContain(field);
    expect(headers.get("Content-Type")).toBe("application/problem+json");
  }
  expect((await get("/api/v1/stories/%E0%A4%A")).status).toBe(404);
  expect((await get("/api/v1/nothing")).body).toMatchObject({ status: 404 });
});

test("maxDistance narrows the picks for a place, and those for a story near a place", async () => {
  const { get } = await serve(INDONESIA);
  const picks = async (request) => idsOf((await get(`/api/v1/${request}&limit=50`)).body.items);
  for (const request of [
    "nearby?place=Bandung&strategy=nearest",
    "related?story=bandung-railway-0&ranker=cosine&near=Bandung",
  ]) {
    expect(await picks(`${request}&maxDistance=50`)).toContain("cimahi-railway");
    const close = await picks(`${request}&maxDistance=2`);
    expect(close).toContain("bandung-railway-1");
    expect(close).not.toContain("cimahi-railway");
  }
});

describe("stories", () => {
  test("pages cover the corpus once, and can be narrowed by words or topic", async () => {
    const { get } = await serve();
    const pages = await Promise.all([0, 20, 40].map((offset) => get(`/api/v1/stories?offset=${offset}`)));
    expect(pages[0].headers.get("X-Total-Count")).toBe("42");
    expect(idsOf(pages.flatMap(({ body }) => body)).sort()).toEqual(
      archive()
        .map(({ id }) => id)
        .sort(),
    );
    const topic = (await get("/api/v1/topics")).body.find(({ words }) =>
      words.some((word) => ["tractor", "barley", "orchard", "cattle"].includes(word)),
    );
    for (const query of ["q=tractor", `topic=${topic.id}`]) {
      const { body } = await get(`/api/v1/stories?${query}&limit=5`);
      expect(idsOf(body).map((id) => id.split("-")[0])).toEqual(Array(5).fill("farming"));
      expect(body[0].excerpt).not.toBe("");
    }
  });

  test.each([false, true])("a paid story's body is never quoted (trained: %s)", async (train) => {
    const { get, admin } = await serve(archive(2), { train });
    const record = story("paid", "music", { access: "paid", text: `The marker is here. ${prose("music", 5)}` });
    await admin("POST", "/api/v1/stories?includePaid=true", record);
    for (const path of ["stories", "stories?q=paid", "stories/paid"]) {
      expect(JSON.stringify((await get(`/api/v1/${path}`)).body)).toMatch(/^(?!.*marker).*Report paid/);
    }
  });

  test("only the admin gets the text, and no cache may keep it", async () => {
    const { get, admin } = await serve();
    const path = `/api/v1/stories/${encodeURIComponent("https://news.example/music-0")}`;
    expect((await get(path)).body).toMatchObject({ externalId: "music-0", excerpt: expect.any(String) });
    expect((await get(path)).body).not.toHaveProperty("text");
    const full = await admin("GET", path);
    expect(full.body.text).toBe(archive().find(({ id }) => id === "music-0").text);
    expect(full.headers.get("Cache-Control")).toBe("no-store");
  });
});

test("the figures of Explore agree with each other", async () => {
  const { get } = await serve(withOddStory());
  const { topics, dissimilarity } = (await get("/api/v1/topics/dissimilarity")).body;
  const [fishing, music] = await Promise.all(
    ["fishing-0", "music-0"].map(async (name) => {
      const [main] = (await get(`/api/v1/stories/${name}`)).body.topics;
      return topics.findIndex(({ id }) => id === main.id);
    }),
  );
  expect(fishing).not.toBe(music);
  expect(dissimilarity[fishing][music]).toBe(0);
  expect(Math.max(...dissimilarity.flat())).toBe(1);

  const [top] = (await get("/api/v1/unexpected?limit=1")).body;
  const { bins, stories } = (await get("/api/v1/unexpected/histogram?bins=7")).body;
  expect([stories, bins.reduce((sum, { count }) => sum + count, 0)]).toEqual([43, 43]);
  expect(bins.at(-1).to).toBeCloseTo(top.unexpectedness);
});

test("the marks of an unexpected story are words of its topics", async () => {
  const { get } = await serve(withOddStory());
  const odd = (await get("/api/v1/unexpected")).body.find(({ externalId }) => externalId === "odd");
  expect(new Set(odd.marks.map(({ topic }) => topic))).toEqual(new Set(odd.topics.map(({ id }) => id)));
  for (const { field, start, end } of odd.marks) expect(odd[field].slice(start, end)).toMatch(/^[a-zA-Z]{3,}$/);
});

describe("caching", () => {
  test("an unchanged answer is a 304, and has to be asked for each time", async () => {
    const { get } = await serve();
    const { headers } = await get("/api/v1/related?story=fishing-0");
    expect(headers.get("Cache-Control")).toBe("no-cache");
    const again = await get("/api/v1/related?story=fishing-0", { "If-None-Match": `W/${headers.get("ETag")}` });
    expect([again.status, again.body, again.headers.get("Access-Control-Allow-Origin")]).toEqual([304, "", "*"]);
  });

  test("a story that the command line withdraws leaves every answer at once", async () => {
    const { get, workspace } = await serve();
    const { id } = (await get("/api/v1/stories/crossing-0")).body;
    const paths = [
      "/api/v1/related?story=crossing-1&limit=100&ranker=cosine",
      "/api/v1/stories?limit=100",
      "/api/v1/stories?q=crossing&limit=100",
      "/api/v1/unexpected?limit=100",
      "/feeds/unexpected.atom?limit=100",
    ];
    const before = await Promise.all(paths.map((path) => get(path)));
    await runCli(workspace.location.data, ["withdraw", id]);
    for (const [at, path] of paths.entries()) {
      const after = await get(path, { "If-None-Match": before[at].headers.get("ETag") });
      expect(JSON.stringify(before[at].body)).toContain(id);
      expect(after.status).toBe(200);
      expect(JSON.stringify(after.body)).not.toContain(id);
    }
  });
});

test("places: picks by name and by position, search, description and map", async () => {
  const inOslo = [0, 1].map((n) => story(`oslo-${n}`, "music", { lat: 59.91, lon: 10.75 }));
  const { get } = await serve([...archive(), ...inOslo]);
  for (const where of ["place=Oslo", "lat=59.9&lon=10.7"]) {
    expect(idsOf((await get(`/api/v1/nearby?${where}&strategy=nearest`)).body.items).sort()).toEqual([
      "oslo-0",
      "oslo-1",
    ]);
  }
  expect((await get("/api/v1/places?q=Oslo")).body[0].country).toBe("NO");
  expect((await get("/api/v1/place?place=Norway")).body.stories).toBe(2);
  expect((await get("/api/v1/place/stories?place=Norway")).body.total).toBe(2);
  expect((await get("/api/v1/map?bounds=0,50,20,70")).body.totalPlaces).toBe(1);
  expect((await get("/api/v1/map?bounds=-20,0,0,10")).body.totalPlaces).toBe(0);
  expect((await get("/feeds/nearby.atom?place=Oslo&strategy=nearest")).body).toContain("https://news.example/oslo-1");
});

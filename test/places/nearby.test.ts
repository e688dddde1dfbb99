import { describe, expect, test } from "vitest";
import { importStories } from "../../src/app/import/import.ts";
import { describePlace, storiesAt } from "../../src/app/places/describe.ts";
import { mapOfStories } from "../../src/app/places/map.ts";
import { nearby } from "../../src/app/places/nearby.ts";
import { placesOf } from "../../src/app/places/story-places.ts";
import { addRule, removeRule } from "../../src/app/rules/rules.ts";
import { Workspace } from "../../src/app/runtime/workspace.ts";
import { withdraw } from "../../src/app/takedown/withdraw.ts";
import { STRATEGY_NAMES } from "../../src/recommend/places/strategies/strategies.ts";
import { openWorkspace } from "../support/byway.ts";
import { archive, BEATS } from "../support/stories.ts";
import { INDONESIA, picked, storiesIn, storyIn, trainedOn } from "./fixtures.ts";

const isFrom = (beat) => (phrase) => BEATS[beat].split(" ").some((word) => phrase.includes(word));

describe("the strategies", () => {
  test("nearest gives the closest stories, whatever they are about", async () => {
    const { items } = await nearby(await trainedOn(INDONESIA), "Cimahi", { strategy: "nearest", limit: 100 });
    const distances = items.map(({ distanceKm }) => distanceKm);
    expect(items).toHaveLength(INDONESIA.length);
    expect(items[0]).toMatchObject({ externalId: "cimahi-railway", distanceKm: 0, place: { name: "Cimahi" } });
    expect(distances).toEqual(distances.toSorted((a, b) => a - b));
  });

  test("hierarchy gives stories about the areas that hold the place", async () => {
    const workspace = await trainedOn(INDONESIA);
    const options = { strategy: "hierarchy" };
    expect(picked(await nearby(workspace, "Bandung", options)).sort()).toEqual(["indonesia", "west-java"]);
    expect(picked(await nearby(workspace, "Banda Aceh", options))).toEqual(["indonesia"]);
    expect((await nearby(workspace, "Lima", options)).note).toMatch(/No story is about an area that holds/);
  });

  test("event passes over closer stories that only describe their place", async () => {
    const { items } = await nearby(await trainedOn(INDONESIA), "Lembang", { strategy: "event", limit: 1 });
    expect(items[0]).toMatchObject({ externalId: "cimahi-railway", reason: { kind: "event", association: "event" } });
  });

  test("unusual draws on the nearest cluster, in an order that the seed decides", async () => {
    const workspace = await trainedOn([...INDONESIA, ...storiesIn("Banda Aceh", "aceh-farming", "farming", 2)]);
    const lists = [];
    for (const seed of [0, 0, 1, 2, 3])
      lists.push(picked(await nearby(workspace, "Sabang, Aceh", { strategy: "unusual", seed })));
    expect(lists[1]).toEqual(lists[0]);
    expect(new Set(lists.map(String)).size).toBeGreaterThan(1);
    for (const list of lists) expect(list.toSorted()).toEqual(["aceh-farming-0", "aceh-farming-1", "aceh-music"]);
  });

  test.each(["tfidf", "lda"])("unusual-nearby gives the closest of the unusual stories, by %s", async (identity) => {
    const answer = await nearby(await trainedOn(INDONESIA), "Bandung", { strategy: "unusual-nearby", identity });
    expect(picked(answer)).toEqual(["bandung-music", "lembang-farming"]);
    expect(answer.note).toMatch(/No further story within 300 km/);
    for (const { reason } of answer.items) expect(reason.similarity).toBeLessThan(reason.averageSimilarity);
  });

  test("what is usual in one place is unusual in another, unless one cluster takes in both", async () => {
    const workspace = await trainedOn([
      ...storiesIn("Bandung", "bandung-railway", "railway", 7),
      storyIn("Bandung", "bandung-fishing", "fishing"),
      ...storiesIn("Jakarta", "jakarta-fishing", "fishing", 20),
    ]);
    const strategy = "unusual-nearby";
    expect(picked(await nearby(workspace, "Bandung", { strategy }))).toEqual(["bandung-fishing"]);
    const merged = picked(await nearby(workspace, "Bandung", { strategy, clusterRadius: 200 }));
    expect(merged.every((id) => id.startsWith("bandung-railway"))).toBe(true);
    expect(merged).toHaveLength(5);
  });

  test("unusual takes the cluster with the nearest centroid, and not that of the nearest place", async () => {
    const workspace = await trainedOn([
      ...storiesIn("Jakarta", "jakarta-railway", "railway", 20),
      storyIn("Cianjur", "cianjur-farming", "farming"),
      ...storiesIn("Tasikmalaya", "tasik-fishing", "fishing", 7),
      storyIn("Tasikmalaya", "tasik-music", "music"),
    ]);
    const options = { clusterRadius: 100 };
    expect(picked(await nearby(workspace, "Bandung", { strategy: "nearest", limit: 1 }))).toEqual(["cianjur-farming"]);
    for (const strategy of ["unusual", "unusual-nearby"])
      expect(picked(await nearby(workspace, "Bandung", { ...options, strategy }))).toEqual(["tasik-music"]);
  });

  test("unusual-nearby goes by distance alone, whatever the border or the headline", async () => {
    const workspace = await trainedOn([
      ...storiesIn("Strasbourg", "usual", "railway", 8),
      storyIn("Offenburg", "german", "music", { title: "Tenor dies in Offenburg" }),
      storyIn("Colmar", "french", "farming"),
    ]);
    expect(picked(await nearby(workspace, "Strasbourg", { strategy: "unusual-nearby" }))).toEqual(["german", "french"]);
  });

  test("an area is served from all over, however wide it is", async () => {
    const answer = await nearby(await trainedOn(INDONESIA), "Indonesia", { strategy: "unusual-nearby" });
    expect(picked(answer)).toEqual(expect.arrayContaining(["aceh-music", "bandung-music", "lembang-farming"]));
  });
});

describe("a pick", () => {
  test("about a whole country is not at the country's centre", async () => {
    const workspace = await trainedOn(INDONESIA);
    const { lat, lon } = await describePlace(workspace, "Indonesia");
    const { items } = await nearby(workspace, { lat, lon }, { strategy: "nearest", limit: 100 });
    expect(items.find(({ externalId }) => externalId === "indonesia").distanceKm).toBeGreaterThan(500);
  });

  test("is where its own coordinates say, even at sea", async () => {
    const workspace = await trainedOn([...INDONESIA, storyIn("Bandung", "buoy", "fishing", { lat: -30, lon: 80 })]);
    const { items } = await nearby(workspace, { lat: -31, lon: 80 }, { strategy: "nearest", limit: 1 });
    expect(items[0]).toMatchObject({ externalId: "buoy", distanceKm: 111.2, place: { lat: -30, lon: 80 } });
  });

  test("of a paid story quotes nothing of its body", async () => {
    const workspace = await trainedOn(INDONESIA);
    const lead = "The zither is in Bandung, and the zither is loud. A zither is not for Nairobi.";
    await importStories(workspace, [[storyIn("Bandung", "paid", "music", { lead, access: "paid" })]], {
      includePaid: true,
    });
    const pick = (await nearby(workspace, "Bandung", { strategy: "unusual-nearby" })).items.find(
      ({ externalId }) => externalId === "paid",
    );
    expect(JSON.stringify([pick, await placesOf(workspace, pick.id)])).not.toMatch(/zither|violin|choir|Nairobi/);
  });
});

describe.each(STRATEGY_NAMES)("%s", (strategy) => {
  const options = { strategy, limit: 100 };

  test("gives the same picks whatever the order of the imports", async () => {
    const [first, second] = [await trainedOn(INDONESIA), await trainedOn(INDONESIA.toReversed())];
    expect(await nearby(second, "Bandung", options)).toEqual(await nearby(first, "Bandung", options));
  });

  test("leaves out what is withdrawn, blocked or sensitive, and keeps to a source and a distance", async () => {
    const workspace = await trainedOn(INDONESIA);
    for (const hide of [
      (story) => withdraw(workspace, story),
      (story) => addRule(workspace, { kind: "block", story }),
      (story) => addRule(workspace, { kind: "sensitive", story, sensitive: true }),
    ]) {
      const [{ id }] = (await nearby(workspace, "Bandung", options)).items;
      await hide(id);
      expect((await nearby(workspace, "Bandung", options)).items.map((pick) => pick.id)).not.toContain(id);
      const lead = "A festival took place in West Java on Monday.";
      await importStories(workspace, [[storyIn("West Java", `more-${id}`, "music", { lead })]]);
    }
    expect((await nearby(workspace, "Bandung", { ...options, source: "elsewhere" })).items).toEqual([]);
    const close = await nearby(workspace, "Bandung", { ...options, maxDistance: 10 });
    expect(close.items.filter(({ distanceKm }) => distanceKm > 10)).toEqual([]);
  });

  test("says so when no story is about a place", async () => {
    const answer = await nearby(await trainedOn(archive(2)), "Bandung", options);
    expect(answer).toMatchObject({ items: [], usual: null, note: expect.stringMatching(/No story is about a place/) });
  });
});

describe("as the corpus changes", () => {
  test("a story shows up without retraining, moves with an edit and folds its copy, as in a new process", async () => {
    const workspace = await trainedOn(INDONESIA);
    await nearby(workspace, "Banda Aceh");
    const fresh = storyIn("Banda Aceh", "fresh", "farming");
    await importStories(workspace, [[fresh, { ...fresh, id: "copy", url: "https://other.example/copy" }]]);
    expect((await nearby(workspace, "Banda Aceh")).items.filter(({ title }) => title === fresh.title)).toHaveLength(1);

    await importStories(workspace, [[storyIn("Lima", "aceh-music", "music")]]);
    expect(picked(await nearby(workspace, "Banda Aceh"))).not.toContain("aceh-music");
    expect(picked(await nearby(workspace, "Lima"))).toEqual(["aceh-music"]);

    const reopened = await Workspace.open(workspace.location);
    expect(await nearby(reopened, "Banda Aceh")).toEqual(await nearby(workspace, "Banda Aceh"));
    await reopened.close();
  });

  test("hidden stories leave the usual topics, the counts and the map", async () => {
    const workspace = await trainedOn(INDONESIA);
    expect((await describePlace(workspace, "Banda Aceh")).usual.topics.some(isFrom("fishing"))).toBe(true);
    for (let n = 0; n < 8; n++) await withdraw(workspace, `aceh-fishing-${n}`);
    const [place, map] = [await describePlace(workspace, "Banda Aceh"), await mapOfStories(workspace)];
    expect(place.stories).toBe(1);
    expect(map.places.find(({ name }) => name === "Banda Aceh").stories).toBe(1);
    const topics = [place.usual, ...map.clusters].flatMap((usual) => usual.topics);
    expect(topics.filter(isFrom("fishing"))).toEqual([]);
  });

  test("a scheduled story appears when its time comes", async () => {
    let now = new Date();
    const later = storyIn("Lima", "later", "music", { lead: "A concert took place in Lima.", published: "2999-01-01" });
    const workspace = await trainedOn([...INDONESIA, later], { clock: () => now });
    expect((await storiesAt(workspace, "Peru")).total).toBe(0);
    now = new Date("2999-01-02");
    expect(picked(await storiesAt(workspace, "Peru"))).toEqual(["later"]);
  });

  test("an editor's rule moves a story, or takes it off the map, until it is removed", async () => {
    const workspace = await trainedOn(INDONESIA);
    await addRule(workspace, { kind: "place", story: "bandung-music", place: "country:PE" });
    expect(picked(await storiesAt(workspace, "Peru"))).toEqual(["bandung-music"]);
    const { id } = await addRule(workspace, { kind: "place", story: "bandung-music", place: null });
    expect((await storiesAt(workspace, "Peru")).total).toBe(0);
    expect(picked(await nearby(workspace, "Bandung"))).not.toContain("bandung-music");
    await removeRule(workspace, id);
    expect(picked(await nearby(workspace, "Bandung"))).toContain("bandung-music");
  });
});

describe("the ends of the earth", () => {
  test("the date line is no distance", async () => {
    const workspace = await trainedOn([...INDONESIA, storyIn("Fiji", "taveuni", "music", { lat: -16.8, lon: 179.99 })]);
    for (const lon of [-179.99, -180, 180]) {
      const { items } = await nearby(workspace, { lat: -16.8, lon });
      expect(items.map(({ externalId, distanceKm }) => [externalId, distanceKm < 3])).toEqual([["taveuni", true]]);
    }
  });

  test("the poles and the open sea give an empty list with its reason, or the true distance", async () => {
    const workspace = await trainedOn(INDONESIA);
    for (const where of ["90,0", "-90, 180", "0,-30"]) {
      expect(await nearby(workspace, where)).toMatchObject({
        items: [],
        note: "No story is about a place within 50 km.",
      });
    }
    const { items } = await nearby(workspace, "90,0", { strategy: "nearest", limit: 1 });
    expect(items[0].distanceKm).toBeCloseTo((90 - items[0].place.lat) * 111.195, -1);
  });

  test("before training, the error names the next step", async () => {
    await expect(nearby(await openWorkspace(), "Bandung")).rejects.toThrow(/byway import/);
  });
});

import { once } from "node:events";
import { request } from "node:http";
import { describe, expect, test } from "vitest";
import { BywayError } from "../../src/core/errors.ts";
import { Clients, LOCAL } from "../../src/http/client.ts";
import { toRefusal } from "../../src/http/problem.ts";
import { serve } from "../support/server.ts";
import { archive, story } from "../support/stories.ts";

const RULE = { kind: "max-age", days: 30 };

async function logIn({ send, token }) {
  const { headers } = await send("POST", "/api/v1/session", { token });
  return headers.get("Set-Cookie");
}

describe("the token", () => {
  test("is needed for every write but the login, the widget's counts, ratings and Ghost's signed webhooks", async () => {
    const { get, send } = await serve([]);
    const { paths } = (await get("/openapi.json")).body;
    const open = [];
    for (const [path, operations] of Object.entries(paths)) {
      for (const [method, { security }] of Object.entries(operations)) {
        const { status } = await send(method.toUpperCase(), path.replace(/\{\w+\}/g, "1"));
        expect([method, path, status === 401]).toEqual([method, path, security.length > 0]);
        if (method !== "get" && status !== 401) open.push(path);
      }
    }
    expect(new Set(open)).toEqual(
      new Set(["/api/v1/session", "/api/v1/events", "/api/v1/ghost/{id}", "/api/v1/rate/{token}/ratings"]),
    );
  });

  test("is never locked out by others' wrong ones", async () => {
    const { get, send, token } = await serve([], { trustProxy: ["loopback"] });
    const edge = { "X-Forwarded-For": "203.0.113.1" };
    const tryToken = async (given) => [
      (await get("/api/v1/rules", { ...edge, Authorization: `Bearer ${given}` })).status,
      (await send("POST", "/api/v1/session", { token: given }, edge)).status,
    ];
    for (let guess = 0; guess < 250; guess++) expect(await tryToken(`byway_${guess}`)).toEqual([401, 401]);
    expect(await tryToken(token)).toEqual([200, 200]);
  });

  test("must be too long to guess", async () => {
    await expect(serve([], { token: "fifteen-letters" })).rejects.toThrow("16 or more random characters");
  });
});

describe("a login", () => {
  test("works on any replica with the token, until its time is up", async () => {
    let now = Date.now();
    const first = await serve([]);
    const { data } = first.workspace.location;
    const replica = await serve([], { data, token: first.token, clock: () => new Date(now) });
    const cookie = await logIn(first);
    expect(cookie).toMatch(/HttpOnly.*SameSite=Strict/);
    expect(cookie).not.toContain(first.token);
    const Cookie = cookie.split(";")[0];
    expect((await replica.get("/api/v1/rules", { Cookie })).status).toBe(200);
    expect((await (await serve([], { data })).get("/api/v1/rules", { Cookie })).status).toBe(401);
    now += 13 * 3_600_000;
    expect((await replica.get("/api/v1/rules", { Cookie })).status).toBe(401);
  });

  test("ends on every replica when its editor signs out, and no other login does", async () => {
    const first = await serve([]);
    const replica = await serve([], { data: first.workspace.location.data, token: first.token });
    const [Cookie, colleague] = [await logIn(first), await logIn(first)].map((cookie) => cookie.split(";")[0]);
    const { headers } = await first.send("DELETE", "/api/v1/session", undefined, { Cookie });
    expect(headers.get("Set-Cookie")).toContain("Max-Age=0");
    for (const { get } of [first, replica]) {
      expect((await get("/api/v1/rules", { Cookie })).status).toBe(401);
      expect((await get("/api/v1/rules", { Cookie: colleague })).status).toBe(200);
    }
  });

  test("is of no use to another site's page, even on the same host", async () => {
    const server = await serve([]);
    const Cookie = (await logIn(server)).split(";")[0];
    const write = async (headers) => (await server.send("POST", "/api/v1/rules", RULE, { Cookie, ...headers })).status;
    expect(await write({ Origin: "http://127.0.0.1:1" })).toBe(403);
    expect(await write({ Origin: "null" })).toBe(403);
    expect(await write({ "Sec-Fetch-Site": "same-site" })).toBe(403);
    expect((await server.admin("GET", "/api/v1/rules")).body).toEqual([]);
    expect(await write({ Origin: server.url })).toBe(200);
  });
});

test("other sites may read what is public, and nothing else", async () => {
  const { get, send, admin } = await serve([]);
  const allowed = ({ headers }) => headers.get("Access-Control-Allow-Origin");
  const preflight = (path, method) => send("OPTIONS", path, undefined, { "Access-Control-Request-Method": method });
  expect(allowed(await get("/api/v1/stories"))).toBe("*");
  expect(allowed(await get("/api/v1/stories/none"))).toBe("*");
  expect(allowed(await preflight("/api/v1/stories", "GET"))).toBe("*");
  expect(allowed(await preflight("/api/v1/stories", "POST"))).toBeNull();
  expect(allowed(await admin("GET", "/api/v1/rules"))).toBeNull();
  expect(allowed(await get("/metrics"))).toBeNull();
  expect((await send("PUT", "/api/v1/stories")).headers.get("Allow")).toBe("GET, POST");

  const narrow = await serve([], { allowOrigin: ["https://news.example/"] });
  expect(allowed(await narrow.get("/api/v1/status", { Origin: "https://news.example" }))).toBe("https://news.example");
  expect(allowed(await narrow.get("/api/v1/status", { Origin: "https://other.example" }))).toBeNull();
});

test("on loopback it answers only to names that are its own", async () => {
  const { url } = await serve([], { publicUrl: ["https://picks.news.example"] });
  async function statusFor(host) {
    const [response] = await once(request(`${url}/api/v1/status`, { headers: { host } }).end(), "response");
    return response.resume().statusCode;
  }
  for (const host of ["localhost:1", "127.0.0.1", "[::1]:80", "Picks.News.example"])
    expect(await statusFor(host)).toBe(200);
  for (const host of ["other.example", "localhost.other.example:80"]) expect(await statusFor(host)).toBe(403);
});

describe("rate limits", () => {
  const statuses = async (get, clients) => {
    const found = [];
    for (const client of clients) found.push((await get("/api/v1/status", { "X-Forwarded-For": client })).status);
    return found;
  };

  test("count each reader behind a trusted proxy, and start afresh each minute", async () => {
    let now = Date.now();
    const { get } = await serve([], { rateLimit: 2, trustProxy: ["127.0.0.1"], clock: () => new Date(now) });
    const [first, second] = ["203.0.113.1", "203.0.113.2"];
    expect(await statuses(get, [first, first, `${second}, ${first}`, second])).toEqual([200, 200, 429, 200]);
    expect((await get("/api/v1/status", { "X-Forwarded-For": first })).headers.get("Retry-After")).toBe("60");
    expect((await get("/healthz", { "X-Forwarded-For": first })).status).toBe(200);
    now += 60_000;
    expect(await statuses(get, [first])).toEqual([200]);
  });

  test("ignore the header from anyone else", async () => {
    const { get } = await serve([], { rateLimit: 2 });
    expect(await statuses(get, ["203.0.113.1", "203.0.113.2", "203.0.113.3"])).toEqual([200, 200, 429]);
  });

  test("by default leave loopback alone, but not one reader's counts", async () => {
    const { get, send } = await serve([], { trustProxy: ["loopback"] });
    const tally = async (count, ask) => {
      const found = new Set();
      for (let sent = 0; sent < count; sent++) found.add((await ask()).status);
      return [...found];
    };
    const view = { event: "view", widget: "related", ranker: "cosine" };
    expect(await tally(1201, () => get("/api/v1/session"))).toEqual([200]);
    expect(await tally(241, () => send("POST", "/api/v1/events", view, { "X-Forwarded-For": "203.0.113.1" }))).toEqual([
      202, 429,
    ]);
  });

  test("know a client however its address is written", () => {
    const clients = new Clients(["private"]);
    expect(clients.identify("::ffff:10.0.0.1", "198.51.100.9, 203.0.113.1:5000, 192.168.1.1")).toBe("203.0.113.1");
    expect(clients.identify("10.0.0.1", "[2001:db8::1]:443")).toBe(clients.identify("2001:db8::2"));
    expect(clients.identify("10.0.0.1", "unknown")).toBe("10.0.0.1");
    expect(clients.identify("::1", "203.0.113.1")).toBe(LOCAL);
    expect(() => new Clients(["proxy"])).toThrow("--trust-proxy");
  });
});

test("a reader gets no cookie, and leaves nothing in the log or the metrics", async () => {
  const { admin, get, logs } = await serve(archive(2), { trustProxy: ["loopback"] });
  const paths = [
    "/api/v1/nearby?lat=59.4321&lon=10.8765",
    "/api/v1/stories?q=marker",
    "/api/v1/stories/marker",
    "/rate/marker",
  ];
  for (const path of paths)
    expect((await get(path, { "X-Forwarded-For": "203.0.113.7" })).headers.has("Set-Cookie")).toBe(false);
  const metrics = (await admin("GET", "/metrics")).body;
  expect(logs.map((line) => JSON.parse(line))).toContainEqual(
    expect.objectContaining({ route: "/api/v1/stories/{id}", status: 404 }),
  );
  expect(metrics).toContain('_count{method="GET",route="/api/v1/nearby",status="200"} 1');
  expect(metrics).toContain("\nbyway_stories 10\n");
  expect(logs.join("") + metrics).not.toMatch(/marker|59\.4321&|lat=|203\.0\.113|127\.0\.0\.1/);
});

test("metrics reach only the admin, since a proxy need not show itself", async () => {
  const { get, token } = await serve([]);
  const proxied = { "X-Forwarded-For": "203.0.113.7" };
  const askers = [{}, proxied, { Forwarded: "for=203.0.113.7" }, { ...proxied, Authorization: `Bearer ${token}` }];
  const answers = await Promise.all(askers.map((headers) => get("/metrics", headers)));
  expect(answers.map(({ status }) => status)).toEqual([401, 401, 401, 200]);
  expect((await get("/healthz", proxied)).status).toBe(200);
});

test("the public is not told why the database is out of reach", () => {
  const error = new BywayError("unavailable", "Cannot reach db.internal.");
  expect(toRefusal(error, { isAdmin: true, isWrite: false }).message).toContain("db.internal");
  const refusal = toRefusal(error, { isAdmin: false, isWrite: false });
  expect(refusal).toMatchObject({ status: 503, headers: { "Retry-After": "5" } });
  expect(refusal.message).not.toContain("db.internal");
});

test("a broken database fails readiness and says nothing of itself", async () => {
  const { admin, get, workspace, logs } = await serve([story("a", "music")]);
  await workspace.store.db.schema.dropTable("state").execute();
  expect([
    (await get("/healthz")).status,
    (await get("/readyz")).status,
    (await admin("GET", "/metrics")).status,
  ]).toEqual([200, 503, 200]);
  expect((await get("/api/v1/status")).body).toMatchObject({
    status: 500,
    detail: expect.not.stringContaining("state"),
  });
  expect(logs.join("")).toContain("no such table");
});

import { expect, test } from "vitest";
import { withdraw } from "../../src/app/takedown/withdraw.ts";
import { serve } from "../support/server.ts";
import { parseLines, TRACES } from "./support.ts";

const JSON_BODY = { "Content-Type": "application/json" };

async function runningStudy(options = {}) {
  const server = await serve(undefined, options);
  const { body: study } = await server.admin("POST", "/api/v1/studies", { name: "bridge test", sources: 4 });
  const link = `/api/v1${study.link}`;
  async function join() {
    const { rater, pages } = (await server.get(link)).body;
    const page = (number = pages[0].page) => server.get(`${link}/pages/${number}?rater=${rater}`);
    const rate = (item, answers) => server.send("POST", `${link}/ratings`, { rater, item, answers }, JSON_BODY);
    return { rater, pages, page, rate, resume: () => server.get(`${link}?rater=${rater}`) };
  }
  return { ...server, link, join, path: "/api/v1/studies/bridge%20test" };
}

test("a rater joins by the link, stops, and resumes where they were", async () => {
  const { join, admin, path } = await runningStudy();
  const [ada, bo] = [await join(), await join()];
  const { items } = (await ada.page()).body;
  await ada.rate(items[0].item, { relevance: 2 });
  expect((await ada.rate(items[0].item, { surprise: 5 })).body.answers).toEqual({ relevance: 2, surprise: 5 });
  await ada.rate(items[1].item, { surprise: 1 });
  await ada.rate(items[1].item, { surprise: 3 });

  expect((await ada.resume()).body.pages).toEqual([{ ...ada.pages[0], rated: 1 }, ...ada.pages.slice(1)]);
  const again = (await ada.page()).body.items;
  expect(again.map(({ item }) => item)).toEqual(items.map(({ item }) => item));
  expect(again.slice(0, 3).map(({ answers }) => answers)).toEqual([{ relevance: 2, surprise: 5 }, { surprise: 3 }, {}]);
  expect((await bo.resume()).body.pages).toEqual(bo.pages);
  expect((await admin("GET", path)).body).toMatchObject({ raters: { person: 1 }, ratings: { person: 2 } });
  expect((await admin("GET", `${path}/ratings.csv`)).body).not.toContain(ada.rater);
});

test("nothing that reaches a rater names a ranker or sets a cookie, and no log holds the link", async () => {
  const { join, link, logs } = await runningStudy();
  const ada = await join();
  const page = await ada.page();
  for (const { status, body, headers } of [
    await ada.resume(),
    page,
    await ada.rate(page.body.items[0].item, { surprise: 1 }),
  ]) {
    expect(status).toBe(200);
    expect(JSON.stringify({ ...body, rater: null })).not.toMatch(TRACES);
    expect([headers.get("Set-Cookie"), headers.get("Cache-Control")]).toEqual([null, "no-store"]);
  }
  expect(logs.join()).not.toContain(link.split("/").at(-1));
});

test("a wrong link, item or value is refused, and nothing is saved", async () => {
  const { join, get, link, admin, path } = await runningStudy();
  const ada = await join();
  const [{ item }] = (await ada.page()).body.items;
  const answers = [
    await get(`${link}x`),
    await ada.page(99),
    await ada.rate("i000", { surprise: 3 }),
    await ada.rate(item, { surprise: 6 }),
    await ada.rate(item, { like: 3 }),
    await get(`${link}?rater=short`),
  ];
  expect(answers.map(({ status }) => status)).toEqual([404, 404, 404, 400, 400, 400]);
  expect((await admin("GET", path)).body.ratings.person).toBe(0);
});

test("a withdrawn source leaves the rater's pages, and a closed link shows none", async () => {
  const { join, workspace, admin, path } = await runningStudy();
  const ada = await join();
  const { source, items } = (await ada.page()).body;
  await withdraw(workspace, source.id);
  expect((await ada.page()).status).toBe(404);
  expect((await ada.resume()).body.pages).toHaveLength(3);

  await admin("PATCH", path, { closed: true });
  expect((await ada.resume()).body).toMatchObject({ closed: true, pages: [] });
  expect((await ada.rate(items[0].item, { surprise: 3 })).status).toBe(409);
  await admin("PATCH", path, { closed: false });
  expect((await ada.page(ada.pages[1].page)).status).toBe(200);
});

test("a flood of ratings is turned away", async () => {
  const { send, link } = await runningStudy({ trustProxy: ["loopback"], clock: () => new Date(0) });
  const post = () => send("POST", `${link}/ratings`, {}, { ...JSON_BODY, "X-Forwarded-For": "203.0.113.5" });
  let sent = 0;
  while (sent < 1000 && (await post()).status !== 429) sent++;
  expect(sent).toBeLessThan(1000);
});

test("Newsroom takes a study from sheet to report, and nobody else can", async () => {
  const { admin, send, path } = await runningStudy();
  const sheet = await admin("GET", `${path}/sheet.jsonl`);
  expect(sheet.headers.get("Content-Disposition")).toContain("bridge%20test-sheet.jsonl");
  const rows = parseLines(sheet.body).map(({ item }, at) => `${item},3,${1 + (at % 5)}`);
  const upload = await admin(
    "POST",
    `${path}/ratings?rater=m&raterKind=model`,
    `item,relevance,surprise\n${rows.join("\n")}`,
  );
  expect(upload.body).toMatchObject({ added: rows.length, refused: [] });
  expect((await admin("GET", `${path}/report`)).body.basis).toMatchObject({ raterKind: "model", ratings: rows.length });
  const page = await admin("GET", `${path}/report.html`);
  expect(page.body).toContain("model-labelled");
  expect(page.headers.get("Content-Security-Policy")).toContain("default-src 'none'");
  expect((await admin("POST", `${path}/learn`, {})).body.adopted).toEqual([]);

  const own = ["", "/raters", "/sheet.csv", "/ratings.csv", "/report", "/report.html"].map((end) => path + end);
  for (const address of ["/api/v1/studies", "/api/v1/learned", ...own])
    expect((await send("GET", address)).status).toBe(401);
  expect((await admin("DELETE", path)).status).toBe(409);
  await admin("DELETE", `${path}?force=true`);
  expect((await admin("GET", "/api/v1/studies")).body).toEqual([]);
});

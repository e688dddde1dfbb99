import { expect, test } from "vitest";
import { train } from "../../src/app/train/train.ts";
import { serve } from "../support/server.ts";
import { archive, story } from "../support/stories.ts";

const LONG = "overlong ".repeat(12_000);
const LINK = `https://news.example/${"x".repeat(100_000)}`;

test("a record with an overlong headline, id, source or address is refused, by a stated limit", async () => {
  const { admin, get } = await serve([]);
  const push = async (fields, query = "") =>
    (await admin("POST", `/api/v1/stories${query}`, story("a", "music", fields))).body;
  for (const [fields, detail] of [
    [{ title: LONG }, "headline is past the limit of 1,000 characters"],
    [{ id: LONG }, "id is past the limit of 2,000"],
    [{ source: LONG }, "source is past the limit of 300"],
    [{ url: LINK }, "url is past the limit of 2,000"],
  ])
    expect(await push(fields)).toMatchObject({ status: 422, detail: expect.stringContaining(detail) });
  expect((await get("/api/v1/stories")).body).toEqual([]);
  expect((await push({ title: "x".repeat(1000), image: LINK })).warnings).toEqual([expect.stringMatching("images")]);

  // A takedown or a paywall counts all the same.
  expect(await push({ title: LONG, status: "draft" })).toMatchObject({ withdrawn: 1 });
  await push({});
  expect(await push({ title: LONG, access: "paid" }, "?includePaid=true")).toMatchObject({ withdrawn: 1 });
});

test("readers are sent no overlong field that is stored already, and the story stays", async () => {
  const { get, workspace } = await serve(archive(3), { train: false });
  const categories = JSON.stringify([LONG, ...Array.from({ length: 20_000 }, (_, at) => `tag ${at}`)]);
  await workspace.store.change(async (db, revision) => {
    const fields = { title: LONG, source: LONG, externalId: LONG, url: LINK, image: LINK, categories };
    await db
      .updateTable("stories")
      .set({ ...fields, revision })
      .where("externalId", "=", "fishing-0")
      .execute();
    await db.updateTable("texts").set({ author: LONG, excerpt: LONG, dateline: LONG }).execute();
  });
  await train(workspace, { topics: 4 });
  const { id } = (await get("/api/v1/stories")).body.find(({ title }) => title.startsWith("overlong"));
  for (const path of [
    "/api/v1/stories",
    `/api/v1/stories/${id}`,
    `/api/v1/related?story=${id}`,
    "/api/v1/related?story=fishing-1&ranker=cosine",
    "/api/v1/unexpected",
    "/api/v1/status",
    "/feeds/unexpected.atom",
  ]) {
    const { body } = await get(path);
    const text = JSON.stringify(body);
    expect([path, text.includes("overlong"), text.length < 50_000]).toEqual([path, true, true]);
  }
});

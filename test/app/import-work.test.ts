import { beforeEach, expect, test, vi } from "vitest";
import { importStories } from "../../src/app/import/import.ts";
import { planBatch } from "../../src/app/import/plan.ts";
import { findStories } from "../../src/store/stories.ts";
import { openWorkspace } from "../support/byway.ts";
import { archive, story } from "../support/stories.ts";

vi.mock("../../src/app/import/plan.ts", { spy: true });
vi.mock("../../src/store/stories.ts", { spy: true });
beforeEach(() => vi.clearAllMocks());

const store = (workspace, records) => importStories(workspace, [records], { defer: true });

test("a batch is planned once if no other change comes between", async () => {
  await store(await openWorkspace(), archive(1));
  expect(planBatch).toHaveBeenCalledTimes(1);
});

test("of two imports at once, the later sees what the earlier stored", async () => {
  const workspace = await openWorkspace();
  const reports = await Promise.all([store(workspace, archive(1)), store(workspace, archive(1))]);
  expect(reports.map(({ added }) => added).sort()).toEqual([0, 6]);
  expect(planBatch).toHaveBeenCalledTimes(3);
});

test.each([
  ["link", (id) => ({ url: "https://news.example/", text: `Story ${id}.` })],
  ["content", () => ({ title: "Access denied", text: "Are you a robot?" })],
])("stories that all have one %s are not read again for each batch", async (_, fields) => {
  const records = Array.from({ length: 2000 }, (_, id) => story(id, [], fields(id)));
  expect(await store(await openWorkspace(), records)).toMatchObject({ added: 2000 });
  expect(findStories.mock.settledResults.flatMap(({ value }) => value).length).toBeLessThan(records.length);
});

import { expect, test } from "vitest";
import { importStories } from "../../src/app/import/import.ts";
import { learnHubnessPenalties } from "../../src/app/train/hubness.ts";
import { train } from "../../src/app/train/train.ts";
import { readMetadata } from "../../src/store/metadata.ts";
import { readWholeModel } from "../../src/store/models.ts";
import { openWorkspace } from "../support/byway.ts";
import { countingWorkers } from "../support/threads.ts";
import { plantedStories } from "../topics/corpora.ts";

const wordFor = (term) => `k${String(term).replace(/\d/g, (digit) => "bcdfghjkmp"[digit])}`;
const stories = plantedStories({ topics: 80, stories: 2000, length: 120 }).map((terms, id) => ({
  id,
  title: terms.slice(0, 4).map(wordFor).join(" "),
  text: `${terms.map(wordFor).join(" of the ")}.`,
  language: "en",
}));

test("any number of threads finds the same hubness penalties, and none starts where memory is short", async () => {
  const workspace = await openWorkspace();
  await importStories(workspace, [stories]);
  await train(workspace, { topics: 10, threads: 1 });
  const [trained] = (await readWholeModel(workspace.store.db)).model.languages;
  const metadataById = new Map((await readMetadata(workspace.store.db, 0)).map((meta) => [meta.id, meta]));
  const metadata = trained.storyIds.map((id) => metadataById.get(id));
  const model = { ...trained, hubnessPenalties: new Float32Array(metadata.length) };

  expect(trained.hubnessPenalties.some((penalty) => penalty > 0)).toBe(true);
  const learn = (spareBytes) =>
    countingWorkers(() => learnHubnessPenalties(model, metadata, { threads: 8, spareBytes }));
  expect(await learn(2 ** 30)).toEqual({ result: trained.hubnessPenalties, started: 2 });
  expect(await learn(2 ** 20)).toEqual({ result: trained.hubnessPenalties, started: 0 });
});

import { expect, test } from "vitest";
import { importStories } from "../../src/app/import/import.ts";
import { withdraw } from "../../src/app/takedown/withdraw.ts";
import { readCorpus } from "../../src/app/train/read-corpus.ts";
import { readMetadata } from "../../src/store/metadata.ts";
import { openWorkspace } from "../support/byway.ts";
import { archive } from "../support/stories.ts";
import { countingWorkers } from "../support/threads.ts";

const indexOn = (threads, { store }, metadata) =>
  countingWorkers(() => readCorpus(store.db, "en", metadata, { threads }));

test("any number of threads indexes a corpus alike, even if a story is purged meanwhile", async () => {
  const workspace = await openWorkspace();
  const stories = archive().map((story, n) => ({
    ...story,
    text: `Photo number ${n} by Acme Pictures\n\n${story.text}\n\nSubscribe to our newsletter.`,
  }));
  await importStories(workspace, [[...stories, { ...stories[0], id: "copy", url: "https://other.example/copy" }]]);
  // Threads start only for long stories.
  const metadata = (await readMetadata(workspace.store.db, 0)).map((meta) => ({ ...meta, wordCount: 100_000 }));
  await withdraw(workspace, "music-3", { purge: true });

  const alone = await indexOn(1, workspace, metadata);
  const { boilerplate, copies, storyIds } = alone.result.model;
  expect([boilerplate.sentences.length, copies.filter(Boolean).length, storyIds.length]).toEqual([2, 1, 43]);
  expect(alone.started).toBe(0);
  expect(await indexOn(3, workspace, metadata)).toEqual({ result: alone.result, started: 3 });
});

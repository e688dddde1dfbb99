import { expect, test } from "vitest";
import { importStories } from "../../src/app/import/import.ts";
import { related, relatedOnce } from "../../src/app/related/related.ts";
import { addRule, removeRule } from "../../src/app/rules/rules.ts";
import { answerOnce } from "../../src/app/runtime/one-off.ts";
import { findIndexedStory } from "../../src/app/stories/find-story.ts";
import { withdraw } from "../../src/app/takedown/withdraw.ts";
import { train } from "../../src/app/train/train.ts";
import { RANKER_NAMES } from "../../src/recommend/rankers/rankers.ts";
import { idsOf, openWorkspace } from "../support/byway.ts";
import { describeStores } from "../support/postgres.ts";
import { archive, story } from "../support/stories.ts";

const outcome = (answer) => answer.catch(({ kind, message }) => ({ kind, message }));

describeStores("a one-off answer", (locate) => {
  test("is the usual answer, whatever has happened since training", async () => {
    let now = new Date("2030-01-01");
    const workspace = await openWorkspace({ ...(await locate()), clock: () => now });
    await importStories(workspace, [[...archive(), story("embargoed", "fishing", { published: "2030-02-01" })]]);
    const block = await addRule(workspace, { kind: "block", story: "fishing-1" });
    await train(workspace, { topics: 4 });
    now = new Date("2030-03-01");
    await removeRule(workspace, block.id);
    await importStories(workspace, [[story("new", "fishing"), story("railway-0", "fishing")]]);
    await withdraw(workspace, "fishing-2");
    await addRule(workspace, { kind: "pin", story: "farming-0", on: "fishing-0" });

    const { story: source, items } = await relatedOnce(workspace, "fishing-0", { ranker: "cosine", limit: 20 });
    expect(idsOf(items)).toEqual(expect.arrayContaining(["farming-0", "embargoed", "fishing-1", "new", "railway-0"]));
    const names = [source.id, "news.example/fishing-3", " music-0 ", "new", "embargoed", "fishing-2", "nothing"];
    const settings = [...RANKER_NAMES.map((ranker) => ({ ranker, limit: 20 })), { minSimilarity: 0 }, { surprise: 0 }];
    for (const name of names) {
      for (const options of settings) {
        const usual = await outcome(related(workspace, name, options));
        expect(await outcome(relatedOnce(workspace, name, options))).toEqual(usual);
      }
    }
  });

  test("reads no metadata of an unrelated story", async () => {
    const workspace = await openWorkspace(await locate());
    await importStories(workspace, [archive()]);
    await expect(relatedOnce(workspace, "railway-0", {})).rejects.toThrow(/no trained model/);
    await train(workspace, { topics: 4 });
    const catalog = await answerOnce(workspace, "railway-0", async (snapshot) => {
      const { collection, vector } = findIndexedStory(snapshot, "railway-0");
      collection.similarTo(vector, 0.2);
      return snapshot.catalog;
    });
    expect(idsOf([...catalog.metadata.values()])).toEqual(Array(10).fill(expect.stringMatching(/^railway/)));
  });
});

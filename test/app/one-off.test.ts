import { expect, test } from "vitest";
import { importStories } from "../../src/app/import/import.ts";
import { related, relatedOnce } from "../../src/app/related/related.ts";
import { addRule, removeRule } from "../../src/app/rules/rules.ts";
import { withdraw } from "../../src/app/takedown/withdraw.ts";
import { train } from "../../src/app/train/train.ts";
import { RANKER_NAMES } from "../../src/recommend/rankers/rankers.ts";
import { readPages } from "../../src/store/dump.ts";
import { readPackedMetadata } from "../../src/store/packed-metadata.ts";
import { deletePackedMetadata } from "../../src/store/stories.ts";
import { idsOf, openWorkspace } from "../support/byway.ts";
import { describeStores } from "../support/postgres.ts";
import { archive, story } from "../support/stories.ts";

const outcome = (answer) => answer.catch(({ kind, message }) => ({ kind, message }));

describeStores("a one-off answer", (locate) => {
  test("is the usual answer, whatever has happened since training", async () => {
    let now = new Date("2030-01-01");
    const location = { ...(await locate()), clock: () => now };
    const workspace = await openWorkspace(location);
    await importStories(workspace, [[...archive(), story("embargoed", "fishing", { published: "2030-02-01" })]]);
    const block = await addRule(workspace, { kind: "block", story: "fishing-1" });
    await train(workspace, { topics: 4 });
    now = new Date("2030-03-01");
    await removeRule(workspace, block.id);
    await importStories(workspace, [[story("new", "fishing"), story("railway-0", "fishing")]]);
    await withdraw(workspace, "fishing-2");
    await addRule(workspace, { kind: "pin", story: "farming-0", on: "fishing-0" });

    const anew = await openWorkspace(location);
    const { story: source, items } = await relatedOnce(anew, "fishing-0", { ranker: "cosine", limit: 20 });
    expect(idsOf(items)).toEqual(expect.arrayContaining(["farming-0", "embargoed", "fishing-1", "new", "railway-0"]));
    const names = [source.id, "news.example/fishing-3", " music-0 ", "new", "embargoed", "fishing-2", "nothing"];
    const settings = [...RANKER_NAMES.map((ranker) => ({ ranker, limit: 20 })), { minSimilarity: 0 }, { surprise: 0 }];
    const answers = async (ask) => {
      const found = [];
      for (const name of names) {
        const opened = await openWorkspace(location);
        for (const options of settings) found.push(await outcome(ask(opened, name, options)));
      }
      return found;
    };
    const fromPacked = await answers(relatedOnce);
    await deletePackedMetadata(workspace.store.db);
    expect(fromPacked).toEqual(await answers(related));
  });

  test("has packed metadata that is in no backup, is ignored if damaged, and goes with a purge", async () => {
    const location = await locate();
    const workspace = await openWorkspace(location);
    const { db } = workspace.store;
    await importStories(workspace, [archive()]);
    await train(workspace, { topics: 4 });
    const { model } = await workspace.store.state();
    const usual = await relatedOnce(workspace, "railway-0", {});
    const holdsTitle = (chunks) => chunks.some(({ bytes }) => Buffer.from(bytes).includes(usual.story.title));
    const stored = () => db.selectFrom("modelChunks").select("bytes").execute();
    expect((await readPackedMetadata(db, model)).includes(usual.story.title)).toBe(true);
    for await (const rows of readPages(db, "modelChunks", model)) expect(holdsTitle(rows)).toBe(false);

    const bytes = Buffer.from(`damaged ${usual.story.title}\n`);
    await db.updateTable("modelChunks").set({ bytes }).where("part", "<", 0).execute();
    expect(await relatedOnce(await openWorkspace(location), "railway-0", {})).toEqual(usual);

    expect(holdsTitle(await stored())).toBe(true);
    await withdraw(workspace, "railway-0", { purge: true });
    expect(holdsTitle(await stored())).toBe(false);
  });
});

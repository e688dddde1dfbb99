import { expect, test } from "vitest";
import { importStories } from "../../src/app/import/import.ts";
import { setHome } from "../../src/app/places/homes.ts";
import { addRule, listRules } from "../../src/app/rules/rules.ts";
import { showStory } from "../../src/app/stories/show.ts";
import { purgeStory } from "../../src/app/takedown/purge.ts";
import { train } from "../../src/app/train/train.ts";
import { WidgetCounter } from "../../src/app/widget/counter.ts";
import { seededRandom } from "../../src/math/random.ts";
import { findUnanalysed, readTokenised, readUnanalysed, saveAnalyses } from "../../src/store/analyses.ts";
import { deleteExtraPlaces, readEdition, readExtraPlaces, saveExtraPlaces } from "../../src/store/extra-places.ts";
import * as feeds from "../../src/store/feeds.ts";
import { countBySource, readHomes, saveChosenHome, saveLearnedHomes } from "../../src/store/homes.ts";
import { readMetadata } from "../../src/store/metadata.ts";
import { listModels, publishModel, readWholeModel } from "../../src/store/models.ts";
import { pack } from "../../src/store/pack.ts";
import * as places from "../../src/store/places.ts";
import { deleteRule, readRules, saveRule } from "../../src/store/rules.ts";
import { readSetting, saveSetting } from "../../src/store/settings.ts";
import * as stories from "../../src/store/stories.ts";
import * as studies from "../../src/store/studies.ts";
import { readTexts } from "../../src/store/texts.ts";
import * as widget from "../../src/store/widget.ts";
import { openWorkspace } from "../support/byway.ts";
import { describeStores } from "../support/postgres.ts";
import { eventually } from "../support/running.ts";
import { archive, story } from "../support/stories.ts";

const NOTHING = Object.fromEntries(
  ["externalId", "url", "published", "embargo", "image", "language", "excerpt", "dateline", "author"].map((key) => [
    key,
    null,
  ]),
);

const LISTED = { source: "quay", otherSources: [], aliases: [], takedown: null };

function toSave(id, { text = `Text ${id}`, source = "quay", ...fields } = {}) {
  const keys = { urlKey: `quay.example/${id}`, contentHash: id, recordHash: id };
  const story = { ...NOTHING, ...keys, title: `Title ${id}`, categories: ["Port"], paid: false, ...fields };
  return { id, story, text, state: { ...LISTED, source } };
}

const analysisOf = (id, edited) => ({
  id,
  edited,
  language: "en",
  wordCount: 2,
  passage: new Uint8Array(pack({ id })),
  searchFilter: new Uint8Array(1),
  phrases: "[]",
});

/** Text that no compression can fit into an index entry. */
function noise(length) {
  const random = seededRandom(length);
  return Array.from({ length }, () => Math.floor(random() * 36).toString(36)).join("");
}

describeStores("the store", (locate) => {
  /** With these stories saved at revision 1. */
  async function open(...saved) {
    const { store } = await openWorkspace(await locate());
    await store.change((db, revision) => stories.saveStories(db, revision, saved));
    return store;
  }

  test("numbers changes in the order of their commits, across connections, and keeps nothing of one that fails", async () => {
    const location = await locate();
    const [first, second] = await Promise.all([openWorkspace(location), openWorkspace(location)]);
    const count = ({ store }) =>
      store.change(async (db, revision) => {
        await saveSetting(db, "count", ((await readSetting(db, "count")) ?? 0) + 1);
        return revision;
      });
    const revisions = await Promise.all([first, second, first, second, first, second].map(count));
    expect(revisions.sort()).toEqual([1, 2, 3, 4, 5, 6]);
    const failing = first.store.change(async (db) => {
      await saveSetting(db, "count", 0);
      throw new Error("halfway");
    });
    await expect(failing).rejects.toThrow("halfway");
    expect(await second.store.state()).toEqual({ revision: 6, model: null });
    expect(await readSetting(second.store.db, "count")).toBe(6);
  });

  test("keeps stories, their states and their texts", async () => {
    const coordinates = { lat: -6.914744123456789, lon: 0.1 + 0.2 };
    const store = await open(toSave("a", { coordinates, paid: true }), toSave("b"), toSave("c"), toSave("d"));
    const { db } = store;
    await store.change(async (db, revision) => {
      await stories.setWithdrawal(db, revision, "b", "withdrawn");
      await purgeStory(db, revision, "c");
      await stories.saveState(db, revision, "d", { ...LISTED, takedown: "draft" });
    });
    const states = async (since) =>
      Object.fromEntries((await readMetadata(db, since)).map(({ id, state }) => [id, state]));
    expect(await states(1)).toEqual({ b: "withdrawn", c: "withdrawn", d: "unpublished" });
    expect((await readMetadata(db, 0)).find(({ id }) => id === "a")).toMatchObject({
      paid: true,
      categories: ["Port"],
    });
    const texts = await readTexts(db, ["a", "c"]);
    expect([...texts.values()]).toMatchObject([{ text: "Text a", ...coordinates }]);
    expect((await stories.findListedBy(db, "quay")).map(({ id }) => id).sort()).toEqual(["a", "b"]);
    expect(await countBySource(db)).toEqual(new Map([["quay", 1]]));
    expect(await stories.findStories(db, "id", ["a", null, "x"])).toMatchObject([{ id: "a" }]);
    expect(await stories.findStories(db, "id", [])).toEqual([]);

    await store.change((db, revision) => stories.saveStories(db, revision, [toSave("b"), toSave("d")]));
    expect(await states(2)).toEqual({ b: "withdrawn", d: "published" });
    await store.change((db, revision) => stories.setWithdrawal(db, revision, "b", null));
    expect(await states(3)).toEqual({ b: "published" });
  });

  test("keeps an analysis and places only for the text that they were made from", async () => {
    const store = await open(toSave("a"), toSave("b"));
    const { db } = store;
    expect(await readUnanalysed(db, ["a"])).toMatchObject([{ id: "a", edited: 1, text: "Text a" }]);
    await store.change((db, revision) => stories.saveStories(db, revision, [toSave("b", { text: "Edited" })]));
    await store.change((db, revision) => saveAnalyses(db, revision, [analysisOf("a", 1), analysisOf("b", 1)]));
    expect(await findUnanalysed(db)).toEqual(["b"]);
    expect((await readTokenised(db, ["b", "a"]).next()).value).toEqual(["a", { id: "a" }]);

    expect(await places.findUnlocated(db)).toEqual([{ id: "a", source: "quay" }]);
    const [waiting] = await places.readToLocate(db, ["a"]);
    const located = { ...waiting, geotags: { about: [] }, mentioned: ["7"] };
    await store.change((db, revision) => places.saveGeotags(db, revision, "", [located]));
    expect(await places.findUnlocated(db, ["a", "b"])).toEqual([]);
    expect(await places.readGeotags(db, 3)).toEqual([["a", { about: [] }]]);
    expect(await places.readMentioned(db, "a")).toEqual(["7"]);

    await saveChosenHome(db, "quay", "9");
    await saveLearnedHomes(db, [{ source: "quay", learned: "8", stories: 2, basis: "x" }]);
    expect((await readHomes(db)).get("quay")).toMatchObject({ chosen: "9", learned: "8" });
    expect(await places.findUnlocated(db)).toHaveLength(1);
    await store.change((db, revision) => purgeStory(db, revision, "a"));
    expect(await places.readMentioned(db, "a")).toEqual([]);
    expect((await readTokenised(db, ["a"]).next()).done).toBe(true);
  });

  test("keeps extra places under an edition", async () => {
    const { db } = await open();
    await saveExtraPlaces(db, "own.csv", [{ id: "b" }, { id: "B" }, { id: "b", name: "Later" }]);
    expect(await readExtraPlaces(db)).toEqual([
      { id: "B", file: "own.csv" },
      { id: "b", name: "Later", file: "own.csv" },
    ]);
    expect(await readEdition(db)).not.toBe("");
    await deleteExtraPlaces(db, ["b", "B"]);
    expect(await readEdition(db)).toBe("");
  });

  test("keeps rules in the order of their last change", async () => {
    const { db } = await open();
    await saveRule(db, 1, { kind: "max-age", days: 1 });
    await saveRule(db, 2, { kind: "block", story: "a" });
    await saveRule(db, 3, { kind: "max-age", days: 2 });
    expect(await readRules(db)).toEqual([
      { kind: "block", story: "a" },
      { kind: "max-age", days: 2 },
    ]);
    expect([await deleteRule(db, "max-age"), await deleteRule(db, "max-age")]).toEqual([true, false]);
  });

  test("keeps the two newest models, byte for byte", async () => {
    const store = await open();
    const modelOf = (revision) => ({ revision, languages: [], nextTopicId: 1, data: Float64Array.of(revision, 0.1) });
    for (const revision of [1, 2, 3]) {
      await store.change((db, version) => publishModel(db, version, modelOf(revision), new Date(0)));
    }
    expect((await listModels(store.db)).map(({ revision }) => revision)).toEqual([3, 2]);
    expect(await readWholeModel(store.db)).toEqual({ model: modelOf(3), version: (await store.state()).model });
  });

  test("keeps a model's arrays whether they are empty or longer than a chunk", async () => {
    const store = await open();
    const long = new Uint32Array(9 * 2 ** 20).map((_, at) => at);
    const model = { revision: 1, languages: [], nextTopicId: 1, empty: new Float32Array(), long };
    await store.change((db, version) => publishModel(db, version, model, new Date(0)));
    const read = (await readWholeModel(store.db)).model;
    expect([read.empty, Buffer.compare(Buffer.from(read.long.buffer), Buffer.from(long.buffer))]).toEqual([
      model.empty,
      0,
    ]);
  });

  test("gives a feed to one poller at a time", async () => {
    const { db } = await open();
    const feed = { url: "u", host: "h", reach: "any", fullText: 0, includePaid: 0, failures: 0, position: 1 };
    await feeds.insertFeeds(
      db,
      ["a", "B", "a"].map((id) => ({ ...feed, id })),
    );
    const [first, second] = await feeds.readFeeds(db);
    expect([first.id, second.id]).toEqual(["B", "a"]);
    const claims = await Promise.all([1, 2, 3].map(() => feeds.claimFeed(db, first, "2026-01", "2026-02")));
    expect(claims.filter(Boolean)).toHaveLength(1);
    await feeds.updateFeed(db, "B", { polledAt: "2026-01", claimedUntil: null });
    expect(await feeds.claimFeed(db, first, "2026-03", "2026-04")).toBeUndefined();

    for (const until of ["2026-05", "2026-04"]) await feeds.holdHost(db, "h", until);
    expect(await feeds.isHeld(db, "h", new Date("2026-04-15"))).toBe(true);
    for (const attempts of [1, 2])
      await feeds.saveFeedPages(db, [{ id: "p", outcome: "failed", reason: null, attempts }]);
    expect((await feeds.readFeedPages(db, ["p", "q"])).get("p").attempts).toBe(2);
    await feeds.deleteFeed(db, "B");
    expect(await feeds.readFeeds(db)).toMatchObject([{ id: "a", heldUntil: "2026-05" }]);
  });

  test("keeps studies and ratings, in an order that no locale changes", async () => {
    const store = await open(toSave("a"), toSave("b"));
    const { db } = store;
    const study = { name: "spring", token: "t", created: "2026", closed: false, pages: [] };
    const frozen = ["a", "b"].map((id) => ({ id, title: id, published: null, categories: [], abstract: "", text: id }));
    expect([await studies.saveStudy(db, study, frozen), await studies.saveStudy(db, study, [])]).toEqual([true, false]);
    const rating = (rater, surprise) => ({ rater, raterKind: "model", item: "i", answers: { surprise } });
    await studies.saveRatings(
      db,
      "spring",
      ["ada", "Édith", "Zed"].map((rater) => rating(rater, 1)),
    );
    await studies.saveRatings(db, "spring", [rating("ada", 5)]);
    expect(await studies.readRatings(db, "spring")).toEqual([rating("Zed", 1), rating("ada", 5), rating("Édith", 1)]);
    expect(await studies.readRatings(db, "spring", "ada")).toEqual([rating("ada", 5)]);
    expect(await studies.readRaters(db, "spring")).toHaveLength(3);
    await db.transaction().execute(async (transaction) => {
      expect(await studies.lockStudy(transaction, "spring")).toEqual(study);
      await studies.deleteRater(transaction, "spring", "ada");
    });
    expect(await studies.readRaters(db, "spring")).toHaveLength(2);
    expect(await studies.readRatings(db, "spring")).toEqual([rating("Zed", 1), rating("Édith", 1)]);

    await studies.setClosed(db, "spring", true);
    expect(await studies.readStudy(db, "token", "t")).toEqual({ ...study, closed: true });
    await store.change((db, revision) => purgeStory(db, revision, "b"));
    expect([...(await studies.readFrozenStories(db, "spring", ["a", "b"])).values()]).toEqual([frozen[0]]);
    await studies.deleteStudy(db, "spring");
    expect([await studies.readStudies(db), await studies.readRatings(db, "spring")]).toEqual([[], []]);
  });

  test("adds up the widget's counts, and bounds its misses", async () => {
    const { db } = await open();
    const arm = { widget: "related", ranker: "cosine", versus: "" };
    const days = ["2026-01-01", "2026-01-02", "2026-01-02", "2026-01-03"];
    await Promise.all(days.map((day) => widget.addCounts(db, [{ ...arm, day, views: 2, clicks: 1 }])));
    expect(await widget.sumCounts(db, "2026-01-02")).toEqual([{ ...arm, views: 6, clicks: 3 }]);
    const old = Array.from({ length: widget.MOST_MISSED_PAGES }, (_, n) => ({ url: `p${n}`, views: 1, lastSeen: "1" }));
    await widget.addMisses(db, old);
    await widget.addMisses(
      db,
      ["new", "p1"].map((url) => ({ url, views: 3, lastSeen: "2" })),
    );
    const misses = await widget.readMisses(db);
    expect(misses).toHaveLength(widget.MOST_MISSED_PAGES);
    expect(misses.slice(0, 2).map(({ url, views }) => `${url} ${views}`)).toEqual(["p1 4", "new 3"]);
  });

  test.each(["a\0b", "a\ud800b"])("stores and finds %j, which PostgreSQL has no way to hold", async (odd) => {
    const { db } = await open(toSave(odd, { title: odd, text: odd, source: odd }));
    expect(await stories.findStories(db, "id", [odd])).toMatchObject([{ title: "a\ufffdb", source: "a\ufffdb" }]);
    expect(await studies.readStudy(db, "token", odd)).toBeUndefined();
    await saveSetting(db, odd, odd);
    expect(await readSetting(db, odd)).toBe(odd);

    const workspace = await openWorkspace(await locate());
    const record = story(odd, "fishing", { title: `One ${odd}`, author: odd, categories: [odd] });
    expect(await importStories(workspace, [[record]], { source: odd })).toMatchObject({ added: 1 });
    expect(await importStories(workspace, [[record]], { source: odd })).toMatchObject({ added: 0, unchanged: 1 });
    await addRule(workspace, { kind: "exclude-category", category: odd });
    expect(await listRules(workspace)).toHaveLength(1);
  });

  test("takes the longest addresses, ids and sources, which are too long for an index", async () => {
    const workspace = await openWorkspace(await locate());
    // Each of these letters takes three bytes, so they are within the limits on characters and past those of an index.
    const wide = (length) =>
      noise(length).replace(/./g, (letter) => String.fromCharCode(0x4e00 + 97 * letter.charCodeAt(0)));
    const url = `https://news.example/${noise(1900)}`;
    const long = story(wide(1900), "fishing", { title: "Long names", url, source: wide(290) });
    await importStories(workspace, [[long, ...archive(2)]]);
    await train(workspace, { topics: 2 });
    expect(await importStories(workspace, [[long]])).toMatchObject({ unchanged: 1 });
    expect((await showStory(workspace, url)).text).toBe(long.text);
    await expect(setHome(workspace, noise(7000), null)).rejects.toThrow(/too long/);

    const counter = new WidgetCounter(workspace);
    for (const page of [`${url}/${noise(7000)}`, "https://news.example/lost"]) counter.miss(page);
    expect(await counter.missedPages()).toMatchObject([{ url: "https://news.example/lost" }]);
  });

  test("gives a lock to one holder, until it lets go", async () => {
    const { engine } = await open();
    const [first, second] = [await engine.openLocks(), await engine.openLocks()];
    expect(await engine.isLocked("job")).toBe(false);
    expect([await first.take("job"), await first.take("job"), await second.take("job")]).toEqual([true, true, false]);
    expect([await engine.isLocked("job"), await engine.isLocked("other")]).toEqual([true, false]);
    await first.release();
    await eventually(() => second.take("job"));
    await second.release();
  });

  test("refuses data of a newer format, on opening it and while it is open", async () => {
    const location = await locate();
    const workspace = await openWorkspace(location);
    await workspace.store.db.updateTable("state").set({ format: 99 }).execute();
    const newer = /written by a newer Byway \(format 99.*Upgrade/;
    await expect(openWorkspace(location)).rejects.toThrow(newer);
    await expect(workspace.snapshot()).rejects.toThrow(newer);
    await expect(workspace.store.change(async () => {})).rejects.toThrow(newer);
  });
});

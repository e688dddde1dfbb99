import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { listTopics } from "../../src/app/explore/topics.ts";
import { addOpml } from "../../src/app/feeds/add.ts";
import { listFeeds } from "../../src/app/feeds/feeds.ts";
import { importStories } from "../../src/app/import/import.ts";
import { listHomes, setHome } from "../../src/app/places/homes.ts";
import { nearby } from "../../src/app/places/nearby.ts";
import { addPlaces, listPlaces } from "../../src/app/places/own-places.ts";
import { relatedForAll } from "../../src/app/related/related.ts";
import { addRule, listRules } from "../../src/app/rules/rules.ts";
import { listStories } from "../../src/app/stories/browse.ts";
import { showStory } from "../../src/app/stories/show.ts";
import { createStudy } from "../../src/app/study/create.ts";
import { exportStudy, importRatings } from "../../src/app/study/exchange.ts";
import { withdraw } from "../../src/app/takedown/withdraw.ts";
import { train } from "../../src/app/train/train.ts";
import { WidgetCounter } from "../../src/app/widget/counter.ts";
import { archive, prose, story } from "../support/stories.ts";

export const clock = () => new Date("2026-03-01T12:00:00Z");

const fromBandung = (record, n) => ({
  ...record,
  source: "Quay Courier",
  published: `2026-02-${String((n % 28) + 1).padStart(2, "0")}`,
  text: `The news is from ${n % 2 ? "Bandung" : "Cimahi"}. ${record.text}`,
});

/** Invented stories. */
export const RECORDS = archive(6).map(fromBandung);

const lines = (content) => content.split("\n").flatMap((line) => (line ? [JSON.parse(line)] : []));

/** Puts in one of everything that a user can. The ratings are made up. `folder` takes a temporary file. */
export async function furnish(workspace, folder) {
  await importStories(workspace, [RECORDS]);
  writeFileSync(join(folder, "own.csv"), "name,lat,lon\nLantern Quay,-6.9,107.6\n");
  await addPlaces(workspace, join(folder, "own.csv"));
  await setHome(workspace, "Quay Courier", "West Java");
  await train(workspace, { topics: 4, seed: 7 });

  await createStudy(workspace, "spring", { sources: 2, rankers: ["cosine", "serendipity"], seed: 1 });
  const sheet = lines(await text(await exportStudy(workspace, "spring")));
  const ratings = ["Zed", "ada", "Édith"].flatMap((rater, at) =>
    sheet.map(({ item }, n) => ({
      rater,
      raterKind: "model",
      item,
      relevance: 1 + ((n + at) % 5),
      surprise: 1 + (n % 4),
    })),
  );
  await importRatings(workspace, "spring", Readable.from([Buffer.from(JSON.stringify(ratings))]));

  await addRule(workspace, { kind: "pin", story: "music-1", on: "fishing-0" });
  await addRule(workspace, { kind: "block", story: "railway-5" });
  await addRule(workspace, { kind: "rename-topic", topic: (await listTopics(workspace))[0].id, name: "Quayside" });
  await withdraw(workspace, "farming-4");
  await withdraw(workspace, "farming-5", { purge: true });
  const outline = '<outline text="Harbour Post" xmlUrl="https://reader:hunter2@harbour.example/feed"/>';
  await addOpml(workspace, Buffer.from(`<opml version="2.0"><body>${outline}</body></opml>`));
  // One story that the model has not seen, and one that it saw in other words.
  const late = [story("late", [], { text: prose("fishing", 77) }), { ...RECORDS[1], text: prose("music", 78) }];
  await importStories(workspace, [late.map(fromBandung)]);

  const counter = new WidgetCounter(workspace);
  for (const event of ["view", "view", "click"]) counter.count(event, { widget: "related", ranker: "cosine" });
  counter.miss("https://news.example/lost");
  await counter.flush({ wait: true });
}

/** What users put in, as they can read it back. It does not depend on how Byway ranks or words anything. */
export async function holdings(workspace) {
  const counter = new WidgetCounter(workspace);
  const stories = [];
  for (const { id } of await listStories(workspace)) {
    const { externalId, source, title, url, published, text } = await showStory(workspace, id);
    stories.push({ id, externalId, source, title, url, published, text });
  }
  const { catalog } = await workspace.snapshot();
  return {
    stories,
    withdrawn: [...catalog.metadata.values()]
      .flatMap(({ state, externalId }) => (state === "withdrawn" ? externalId : []))
      .sort(),
    rules: (await listRules(workspace)).map(({ description: _, effect: _effect, ...rule }) => rule),
    topics: (await listTopics(workspace)).map(({ id }) => id).sort(),
    feeds: (await listFeeds(workspace)).map(({ id, url, title }) => ({ id, url, title })),
    places: (await listPlaces(workspace)).map(({ id, name, lat, lon }) => ({ id, name, lat, lon })),
    homes: (await listHomes(workspace)).map(({ source, place, learned }) => ({ source, place: place?.id, learned })),
    sheet: lines(await text(await exportStudy(workspace, "spring"))),
    ratings: lines(await text(await exportStudy(workspace, "spring", { ratings: true }))),
    clicks: (await counter.clickRates(30)).map(({ ranker, views, clicks }) => ({ ranker, views, clicks })),
    misses: await counter.missedPages(),
  };
}

export async function allPicks(workspace) {
  const picks = [];
  for await (const answer of relatedForAll(workspace)) picks.push(answer);
  return { related: picks, nearby: await nearby(workspace, "Bandung", { seed: 1 }) };
}

import { join } from "node:path";
import { type Geography, openGeography } from "../../src/app/places/geography.ts";
import { Workspace } from "../../src/app/runtime/workspace.ts";
import { groupBy } from "../../src/math/tally.ts";
import type { IndexedStory } from "../../src/recommend/corpus/indexed-story.ts";
import { appealFeatures } from "../../src/recommend/places/offbeat/appeal.ts";
import { closenessFeatures, focusFeatures } from "../../src/recommend/places/offbeat/suitability.ts";
import { ReaderPosition } from "../../src/recommend/places/reader-position.ts";
import { readTokenised } from "../../src/store/analyses.ts";
import { zScores } from "../../src/study/analysis/statistics.ts";
import type { Document } from "../../src/text/document.ts";
import { readRatings, type StoryRating, serendipityOf, type TownRating } from "./ratings.ts";
import { reservedStories } from "./towns.ts";

/** The archives of the blind study, whose held-out towns are kept out of the fit. */
const STUDIED = ["guardian", "id"];
/** Raters find a story from the wrong place surprising, which says nothing of the story. */
const LEAST_APPROPRIATE = 3;
const FURTHEST_KM = 150;

export interface StoryExample {
  archive: string;
  story: IndexedStory;
  document: Document;
  features: ReturnType<typeof appealFeatures>;
  /** Its serendipity, as a z-score among its rater's ratings. */
  z: number;
}

export interface TownExample extends Omit<TownRating, "story"> {
  archive: string;
  story: IndexedStory;
  features: ReturnType<typeof closenessFeatures> & ReturnType<typeof focusFeatures>;
  usualness: number;
}

export async function readExamples(folder: string, archive: string) {
  const workspace = await Workspace.open({ data: join(folder, archive) });
  const geography = await openGeography(workspace, { trained: true });
  const reserved = STUDIED.includes(archive) ? reservedStories(geography.placeIndex) : new Set();
  const byId = new Map([...geography.catalog.stories.values()].map((story) => [story.meta.externalId, story]));
  function withStories<Row extends StoryRating>(name: string) {
    return readRatings<Row>(`${name}-${archive}`).flatMap((rating) => {
      const story = byId.get(rating.story);
      if (!story) throw new Error(`${archive} lacks the rated story ${rating.story}.`);
      return reserved.has(story.meta.id) ? [] : [{ rating, story }];
    });
  }
  const [alone, inTowns] = [withStories("stories"), withStories<TownRating>("pool")];
  const sheets = [alone, inTowns.filter(({ rating }) => rating.appropriate >= LEAST_APPROPRIATE)].flatMap((rated) => [
    ...groupBy(rated, ({ rating }) => rating.sheet).values(),
  ]);
  const texts = new Map<string, Document>();
  const stories = new Map(sheets.flat().map(({ story }) => [story.meta.id, story]));
  for await (const [id, text] of readTokenised(workspace.store.db, [...stories.keys()])) {
    texts.set(id, stories.get(id)?.collection.read(text) as Document);
  }
  await workspace.close();

  return {
    stories: sheets.flatMap((sheet): StoryExample[] => {
      const scores = zScores(sheet.map(({ rating }) => serendipityOf(rating)));
      return sheet.map(({ story }, at) => ({
        archive,
        story,
        document: texts.get(story.meta.id) as Document,
        features: appealFeatures(story),
        z: scores[at],
      }));
    }),
    towns: inTowns.flatMap(({ rating, story }): TownExample[] => {
      const signs = signsOf(geography, rating.town, story);
      return signs ? [{ ...rating, archive, story, ...signs }] : [];
    }),
  };
}

/** Null for a story that the geoparser no longer puts anywhere near the town. */
function signsOf({ placeIndex, clustering }: Geography, townId: string, story: IndexedStory) {
  const town = placeIndex.gazetteer.byId(townId);
  if (!town) return null;
  const position = new ReaderPosition(placeIndex.gazetteer, town);
  const [link] = placeIndex
    .linksOf(story.meta.id)
    .toSorted((first, second) => position.distanceTo(first.location) - position.distanceTo(second.location));
  if (!link || position.distanceTo(link.location) > FURTHEST_KM) return null;
  const clusters = clustering({ measure: "tfidf" });
  const usualness = clusters.identityOf(clusters.around(town), story.collection)?.likeness(story) ?? 0;
  return { features: { ...closenessFeatures(position, link.location), ...focusFeatures(link) }, usualness };
}

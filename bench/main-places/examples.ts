import { basename } from "node:path";
import type { Gazetteer } from "../../src/geo/gazetteer/gazetteer.ts";
import { findToponyms, type GeoparserInput, resolveStory } from "../../src/geo/geoparser/geoparse.ts";
import { coveredPlaces, learnHome } from "../../src/geo/geoparser/home.ts";
import { featuresIn, type SubjectFeatures } from "../../src/geo/geoparser/subject-features.ts";
import {
  type NeighbouringWord,
  neighbouringWords,
  scopesOf,
  storyWords,
} from "../../src/geo/geoparser/subject-words.ts";
import { findSubjects } from "../../src/geo/geoparser/subjects.ts";
import { groupBy } from "../../src/math/tally.ts";
import { readJsonLines } from "../geo-records.ts";
import { isAmong, readLabels } from "./labels.ts";

/** A labelled story with the places that it could be about. */
export interface Example {
  archive: string;
  /** A story with two raters gives two examples. */
  id: string;
  language: string;
  words: Map<string, number>;
  subjects: { features: SubjectFeatures; scopes: string[]; neighbours: NeighbouringWord[] }[];
  hasPlace: boolean;
  /** The indexes of the subjects that the label allows. */
  right: number[];
}

type Story = GeoparserInput & { id: string; source?: string };

const HOME_SAMPLE = 100;

/** The stories of a file that have labels of the same name in `tuning`. */
export function readExamples(gazetteer: Gazetteer, file: string): Example[] {
  const archive = basename(file).split(".")[0];
  const stories = readJsonLines<Story>(file, "npx tsx bench/main-places/fit.ts STORIES...");
  const bySource = groupBy(stories, ({ source }) => source);
  const homes = new Map([...bySource].map(([source, own]) => [source, homeOf(gazetteer, own)]));
  const byId = new Map(stories.map((story) => [String(story.id), story]));
  return readLabels(gazetteer, new URL(`tuning/${archive}.csv`, import.meta.url)).map(({ id, hasPlace, main }) => {
    const story = byId.get(id);
    if (!story) throw new Error(`${file} has no story ${id}.`);
    const read = resolveStory(gazetteer, { ...story, home: homes.get(story.source) });
    const subjects = findSubjects(read);
    const featuresOf = featuresIn(read, subjects);
    return {
      archive,
      id,
      language: read.language.code,
      words: storyWords(read),
      subjects: subjects.map((one) => ({
        features: featuresOf(one),
        scopes: scopesOf(one.entry, read.home),
        neighbours: neighbouringWords(read, one),
      })),
      hasPlace,
      right: subjects.flatMap(({ entry }, index) => (isAmong(gazetteer, main, entry.place) ? [index] : [])),
    };
  });
}

function homeOf(gazetteer: Gazetteer, stories: Story[]) {
  const step = Math.ceil(stories.length / HOME_SAMPLE);
  const sample = stories.filter((_, index) => index % step === 0);
  return learnHome(
    gazetteer,
    sample.map((story) => coveredPlaces(findToponyms(gazetteer, story))),
  );
}

/**
 * Fits the weights that choose a story's main place, and writes them into the source. Each file of stories needs labels
 * of the same name in `tuning`: npx tsx bench/main-places/fit.ts STORIES...
 */
import { writeFileSync } from "node:fs";
import { basename } from "node:path";
import { loadGazetteer } from "../../src/geo/gazetteer/gazetteer.ts";
import { type GeoparserInput, geoparse, resolveStory } from "../../src/geo/geoparser/geoparse.ts";
import { coveredPlaces, learnHome } from "../../src/geo/geoparser/home.ts";
import { featuresIn } from "../../src/geo/geoparser/subject-features.ts";
import { findSubjects } from "../../src/geo/geoparser/subjects.ts";
import { groupBy } from "../../src/math/tally.ts";
import { readJsonLines } from "../geo-records.ts";
import { type Choice, fitLogit } from "../logit.ts";
import { isAmong, readLabels } from "./labels.ts";

type Story = GeoparserInput & { id: string; source?: string };

const RIDGE = 1;
const HOME_SAMPLE = 100;
const TARGET = new URL("../../src/geo/geoparser/subject-weights.ts", import.meta.url);

const gazetteer = await loadGazetteer();
const [first, ...others] = process.argv.slice(2);
let names: string[] = [];
const choices = [first, ...others].flatMap(choicesIn);
const weights = fitLogit(choices, names.length, RIDGE);
writeFileSync(
  TARGET,
  `/** What a unit of each feature adds to the log odds of being a story's main place. Written by bench/main-places/fit.ts. */
export const SUBJECT_WEIGHTS = {
${names.map((name, at) => `  ${name}: ${Number(weights[at].toFixed(2))},`).join("\n")}
};
`,
);
console.log(`Fitted ${names.length} weights on ${choices.length} stories.`);

function choicesIn(file: string): Choice[] {
  const stories = readJsonLines<Story>(file, "npx tsx bench/main-places/fit.ts STORIES...");
  const homes = new Map([...groupBy(stories, ({ source }) => source)].map(([source, own]) => [source, homeOf(own)]));
  const byId = new Map(stories.map((story) => [String(story.id), story]));
  const labelFile = new URL(`tuning/${basename(file).split(".")[0]}.csv`, import.meta.url);
  return readLabels(gazetteer, labelFile).flatMap(({ id, hasPlace, main }) => {
    const story = byId.get(id);
    if (!story) throw new Error(`${file} has no story ${id}.`);
    const read = resolveStory(gazetteer, { ...story, home: homes.get(story.source) });
    const subjects = findSubjects(read);
    const features = subjects.map(featuresIn(read, subjects));
    const right = subjects.flatMap(({ entry }, index) => (isAmong(gazetteer, main, entry.place) ? [index] : []));
    // No weights can help a story whose place was not recognised.
    if (subjects.length === 0 || (hasPlace && right.length === 0)) return [];
    names = Object.keys(features[0]);
    return { options: features.map(Object.values), right };
  });
}

function homeOf(stories: Story[]) {
  const step = Math.ceil(stories.length / HOME_SAMPLE);
  const sample = stories.filter((_, index) => index % step === 0);
  return learnHome(
    gazetteer,
    sample.map((story) => coveredPlaces(geoparse(gazetteer, story))),
  );
}

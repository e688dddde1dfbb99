/**
 * Fits the weights of `offbeat` to the model-labelled ratings, and tells how well they predict.
 *
 *   npx tsx bench/nearby-fit.ts FOLDER [--write]
 *
 * FOLDER holds a trained data folder for each rated archive, under its name. `--write` replaces the shipped weights.
 */
import { parseArgs } from "node:util";
import { mean, sampleCorrelation } from "simple-statistics";
import { hashText } from "../src/math/hash.ts";
import { groupBy } from "../src/math/tally.ts";
import { weighted } from "../src/math/weighted.ts";
import type { IndexedStory } from "../src/recommend/corpus/indexed-story.ts";
import { FEATURES_BESIDE_SUBJECTS } from "../src/recommend/places/offbeat/appeal.ts";
import { LIMITS } from "../src/recommend/places/strategies/offbeat.ts";
import { ridge } from "../src/study/learning/ridge.ts";
import { writeSource } from "./files.ts";
import { readExamples, type StoryExample, type TownExample } from "./nearby-study/examples.ts";
import { columnsOf, fitSubjects } from "./nearby-study/fit-subjects.ts";
import { serendipityOf } from "./nearby-study/ratings.ts";
import { groupsSource } from "./word-groups.ts";

const ARCHIVES = ["guardian", "id", "bbc", "de"];
const LANGUAGES = ["en", "id", "de"];
const FOLDS = 5;
/** The order is fitted on stories that could nearly be picks. */
const FAIRLY_SUITABLE = 3.2;

const { values, positionals } = parseArgs({ allowPositionals: true, options: { write: { type: "boolean" } } });
if (positionals.length !== 1) throw new Error("Give the folder that holds the trained archives.");

const stories: StoryExample[] = [];
const towns: TownExample[] = [];
for (const archive of ARCHIVES) {
  const examples = await readExamples(positionals[0], archive);
  stories.push(...examples.stories.filter(({ story }) => LANGUAGES.includes(story.collection.model.language)));
  towns.push(...examples.towns);
}

const suitability = regress(
  towns.map(({ features }) => features),
  towns.map(({ appropriate }) => appropriate),
);
const appeal = regressWithin(
  stories,
  ({ features }) => features,
  ({ z }) => z,
);
const byFeatures = ({ features }: StoryExample) => weighted(features, appeal);

/** Each story's appeal by weights that were fitted without it. */
const heldOut = new Map<IndexedStory, number>();
const subjects = LANGUAGES.map((language) => {
  const own = stories.filter(({ story }) => story.collection.model.language === language);
  const columns = columnsOf(own);
  const explained = centred(own, (example) => FEATURES_BESIDE_SUBJECTS * byFeatures(example));
  const targets = own.map(({ z }, at) => z - explained[at]);
  const folds = own.map(({ story }) => hashText(story.meta.contentHash) % FOLDS);
  const predicted = Array.from(
    { length: FOLDS },
    (_, fold) =>
      fitSubjects(
        columns,
        targets.map((target, at) => (folds[at] === fold ? null : target)),
      ).predictions,
  );
  const appeals = centred(own, (_, at) => explained[at] + predicted[folds[at]][at]);
  for (const [at, { story }] of own.entries()) heldOut.set(story, appeals[at]);
  return { language, groups: fitSubjects(columns, targets).groups };
});

const serendipity = regressWithin(
  towns.filter(({ story, features }) => heldOut.has(story) && weighted(features, suitability) >= FAIRLY_SUITABLE),
  ({ story, features, usualness }) => ({
    appeal: heldOut.get(story) ?? 0,
    suitability: weighted(features, suitability),
    usualness,
  }),
  serendipityOf,
);

console.table(Object.fromEntries(ARCHIVES.map((archive) => [archive, measure(archive)])));
console.log({ suitability, appeal, serendipity });
if (values.write) {
  writeSource(
    "recommend/places/offbeat/weights.ts",
    "bench/nearby-fit.ts",
    `export const WEIGHTS = ${JSON.stringify({ suitability, appeal, serendipity }, null, 1)};`,
  );
  const entries = subjects.map(({ language, groups }) => `${language}: ${groupsSource(groups)}`);
  writeSource(
    "recommend/places/offbeat/subject-weights.ts",
    "bench/nearby-fit.ts",
    `import type { WordGroups } from "../../../math/word-groups.ts";

export const SUBJECT_WEIGHTS: Record<string, WordGroups> = {${entries}};`,
  );
}

function measure(archive: string) {
  const own = stories.filter((example) => example.archive === archive);
  const correlationOf = (predict: (example: StoryExample) => number) =>
    sampleCorrelation(
      own.map(predict),
      own.map(({ z }) => z),
    ).toFixed(2);
  const pool = towns.filter((example) => example.archive === archive);
  const admitted = pool.filter(({ features }) => weighted(features, suitability) >= LIMITS.usual.suitability);
  const unsuitable = (all: TownExample[]) =>
    `${all.filter(({ appropriate }) => appropriate <= 2).length} of ${all.length}`;
  return {
    ratings: own.length,
    "r by features": correlationOf(byFeatures),
    "r with subjects": correlationOf(({ story }) => heldOut.get(story) ?? 0),
    "unsuitable in pools": unsuitable(pool),
    "of those admitted": unsuitable(admitted),
  };
}

/** Least squares, by the features' names. */
function regress<Name extends string>(rows: Record<Name, number>[], targets: number[]): Record<Name, number> {
  const names = Object.keys(rows[0]) as Name[];
  const columns = names.map((name) => rows.map((row) => row[name]));
  const weights = ridge(columns, targets, Array(names.length).fill(0), 0);
  return Object.fromEntries(names.map((name, at) => [name, Number(weights[at].toFixed(2))])) as Record<Name, number>;
}

/** The same, on the differences within each archive. */
function regressWithin<Example extends { archive: string }, Name extends string>(
  examples: Example[],
  featuresOf: (example: Example) => Record<Name, number>,
  targetOf: (example: Example) => number,
): Record<Name, number> {
  const rows = examples.map(featuresOf);
  for (const name of Object.keys(rows[0]) as Name[]) {
    for (const [at, value] of centred(examples, (_, at) => rows[at][name]).entries()) rows[at][name] = value;
  }
  return regress(rows, centred(examples, targetOf));
}

/** Each example's value less the mean of its archive. */
function centred<Example extends { archive: string }>(
  examples: Example[],
  read: (example: Example, at: number) => number,
): number[] {
  const all = examples.map(read);
  for (const members of groupBy(examples.keys(), (at) => examples[at].archive).values()) {
    const centre = mean(members.map((at) => all[at]));
    for (const at of members) all[at] -= centre;
  }
  return all;
}

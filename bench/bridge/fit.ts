/**
 * Fits `bridge` to the model-labelled ratings, and measures each archive with a fit that left it out.
 *
 *   npm run fit:bridge -- FOLDER [--write]
 *
 * FOLDER holds a trained data folder for each rated archive, under its name. `--write` replaces the shipped weights
 * with those fitted on all of them.
 */
import { join } from "node:path";
import { parseArgs } from "node:util";
import { mean } from "simple-statistics";
import { groupBy } from "../../src/math/tally.ts";
import { LEAST_RELEVANCE } from "../../src/recommend/rankers/bridge/bridge.ts";
import { type Features, SET_WEIGHTS, weigh } from "../../src/recommend/rankers/bridge/features.ts";
import { doubtOf, expectedRelevance, type Link } from "../../src/recommend/rankers/bridge/relevance.ts";
import { FITTED } from "../../src/recommend/rankers/bridge/weights.ts";
import { ridge } from "../../src/study/learning/ridge.ts";
import type { WordWeights } from "../../src/text/writing/profile.ts";
import { scorerFor } from "../../src/text/writing/writing.ts";
import { writeSource } from "../files.ts";
import { ARCHIVES, isUnrelated, percent } from "../ratings.ts";
import { groupsSource } from "../word-groups.ts";
import { centrer, type Example, readExamples } from "./examples.ts";
import { fitWords } from "./fit-words.ts";

const SCRIPT = "bench/bridge/fit.ts";
const LINK: (keyof Link)[] = ["closeness", "sharedTopics", "headlineLink", "oneWord"];
const SURPRISE = Object.keys(FITTED.surprise) as (keyof typeof FITTED.surprise)[];
/** Weights are drawn towards 0 as if by this many ratings. */
const STRENGTH = 50;
/** What an unrelated pick costs beyond its own rating, in z-scores. */
const UNRELATED_COST = 1.5;
/** These are choices and not fits. They keep picks near the corpus's usual length, and put doubtful ones last. */
const FURTHER_COSTS = [
  ["length", 0.25],
  ["doubt", 0.7],
] as const;
/** Picks that are expected to be less relevant than this say little about the order of the others. */
const NEAR = 1.9;
const LIST_LENGTH = 5;

type Fit = typeof FITTED & { words: Record<string, WordWeights> };

const { values, positionals } = parseArgs({ allowPositionals: true, options: { write: { type: "boolean" } } });
if (positionals.length !== 1) throw new Error("Give the folder that holds the trained archives.");

const all: Example[] = [];
for (const name of ARCHIVES) all.push(...(await readExamples(name, join(positionals[0], name))));
const byArchive = [...groupBy(all, ({ archive }) => archive)];
console.table(
  Object.fromEntries(
    byArchive.map(([name, own]) => [name, measure(own, fit(all.filter(({ archive }) => archive !== name)))]),
  ),
);
const { words, ...weights } = fit(all);
console.log(weights);
if (values.write) {
  writeSource("recommend/rankers/bridge/weights.ts", SCRIPT, `export const FITTED = ${JSON.stringify(weights)};`);
  writeSource("text/writing/word-weights.ts", SCRIPT, sourceOfWords(words));
}

function fit(examples: Example[]): Fit {
  const relevance = fitRelevance(examples);
  const near = examples.filter(({ features }) => expectedRelevance(features, relevance) > NEAR);
  const centred = centrer(near);
  const features = near.map((example) => featuresUnder(relevance, example));
  const columns = SURPRISE.map((name) => centred(features.map((own) => own[name])));
  function weightsAt(unrelatedCost: number): Fit["surprise"] {
    const targets = near.map((example) => example.z - unrelatedCost * Number(isUnrelated(example.relevance)));
    return named(
      SURPRISE,
      ridge(
        columns,
        centred(targets),
        SURPRISE.map(() => 0),
        STRENGTH,
      ),
    );
  }

  // The words come second, so that the other weights are also the best for a language that has no ratings.
  const plain = { ...weightsAt(0), ubiquity: 0, writing: 0, stub: 0 };
  const residualOf = (example: Example) => example.z - weigh(featuresUnder(relevance, example), plain);
  const languages = Array.from(
    groupBy(examples, ({ language }) => language),
    ([language, own]) => [language, fitWords(own, own.map(residualOf))],
  );
  const surprise = weightsAt(UNRELATED_COST);
  for (const [name, cost] of FURTHER_COSTS) surprise[name] = Number((surprise[name] - cost).toFixed(2));
  return { relevance, surprise, words: Object.fromEntries(languages) };
}

function fitRelevance(examples: Example[]): Fit["relevance"] {
  const centres = LINK.map((name) => mean(examples.map(({ features }) => features[name])));
  const columns = LINK.map((name, at) => examples.map(({ features }) => features[name] - centres[at]));
  const ratings = examples.map(({ relevance }) => relevance);
  const slopes = ridge(
    columns,
    ratings,
    LINK.map(() => 0),
    0,
  );
  const base = slopes.reduce((rest, slope, at) => rest - slope * centres[at], mean(ratings));
  return named(["base", ...LINK], [base, ...slopes]);
}

function featuresUnder(relevance: Fit["relevance"], { features }: Example): Features {
  return { ...features, doubt: doubtOf(expectedRelevance(features, relevance)) };
}

/** Chooses a list from the rated picks of each page, and compares it with the list of release 0.1.0. */
function measure(examples: Example[], { relevance, surprise, words }: Fit): Record<string, string> {
  const { language } = examples[0];
  const writingOf = language in words ? scorerFor(words[language]) : () => 0;
  const pages = [...groupBy(examples, ({ page }) => page).values()].map((page) => ({
    released: page.filter(({ pool }) => pool === "bridge"),
    eligible: page.filter(
      ({ features, isSensitive }) => !isSensitive && expectedRelevance(features, relevance) >= LEAST_RELEVANCE.usual,
    ),
  }));
  function listsWith(writing: number): Example[][] {
    const weights = { ...SET_WEIGHTS, ...surprise, ubiquity: 0, writing };
    const scoreOf = (example: Example) =>
      weigh({ ...featuresUnder(relevance, example), writing: writingOf(example.document) }, weights);
    return pages.map(({ eligible }) =>
      eligible
        .map((example) => ({ example, score: scoreOf(example) }))
        .sort((first, second) => second.score - first.score)
        .slice(0, LIST_LENGTH)
        .map(({ example }) => example),
    );
  }
  const surpriseOf = (list: Example[]) => mean(list.map(({ z }) => z));
  const leadOf = (lists: Example[][]) =>
    mean(
      pages.flatMap(({ released }, at) =>
        released.length > 0 && lists[at].length > 0 ? [surpriseOf(lists[at]) - surpriseOf(released)] : [],
      ),
    ).toFixed(2);
  const unrelated = (picks: Example[]) => percent(picks.map(({ relevance }) => isUnrelated(relevance)));
  const lists = listsWith(1);
  return {
    "lead (z)": leadOf(lists),
    "without words": leadOf(listsWith(0)),
    unrelated: unrelated(lists.flat()),
    "unrelated in 0.1.0": unrelated(pages.flatMap(({ released }) => released)),
    "full lists": percent(lists.map(({ length }) => length === LIST_LENGTH)),
  };
}

function named<Name extends string>(names: Name[], numbers: number[]): Record<Name, number> {
  return Object.fromEntries(names.map((name, at) => [name, Number(numbers[at].toFixed(2))])) as Record<Name, number>;
}

function sourceOfWords(languages: Fit["words"]): string {
  const entries = Object.entries(languages).map(
    ([language, { centre, groups }]) => `${language}: {\ncentre: ${centre}, groups: ${groupsSource(groups)} }`,
  );
  return `import type { WordWeights } from "./profile.ts";\n\nexport const WORD_WEIGHTS: Record<string, WordWeights> = {${entries}};`;
}

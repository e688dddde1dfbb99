// Fits general weights on all stories, and then corrects them for each language that has enough, adding its words.
import { groupBy, sumBy, tallyOf } from "../../src/math/tally.ts";
import { isProtected } from "../../src/recommend/reasons/unprintable.ts";
import { fitLogit } from "../logit.ts";
import type { Example } from "./examples.ts";

/** By a feature's name, or by a scope and a word with a space between them. */
export type Weights = Map<string, number>;

export interface Model {
  general: Weights;
  byLanguage: Map<string, Weights>;
}

type Subject = Example["subjects"][number];

const RIDGE = 1;
const FEWEST_STORIES = { language: 500, word: 15 };
/** Scaling a value up weakens the ridge on its weight. */
const SCALE = { feature: 0.6, word: 3 };
/** Words with less weight are dropped, and the rest fitted again. */
const LEAST_WORD_WEIGHT = 1;

export function fitModel(all: Example[]): Model {
  // No weights can help a story whose place was not recognised.
  const examples = all.filter(({ subjects, hasPlace, right }) => (hasPlace ? right : subjects).length > 0);
  const general = fitLogit(
    examples.map(({ subjects, right }) => ({ options: subjects.map((one) => Object.entries(one.features)), right })),
    RIDGE,
  );
  const languages = [...groupBy(examples, ({ language }) => language)].filter(
    ([, own]) => own.length >= FEWEST_STORIES.language,
  );
  return { general, byLanguage: new Map(languages.map(([language, own]) => [language, fitLanguage(own, general)])) };
}

export function logOddsOf(example: Example, { general, byLanguage }: Model): number[] {
  const weights = byLanguage.get(example.language) ?? general;
  return example.subjects.map((subject) => scoreOf(valuesOf(example, subject), weights));
}

function fitLanguage(examples: Example[], general: Weights): Weights {
  const stories = tallyOf(examples.flatMap(({ words }) => words));
  const common = new Set([...stories.keys()].filter((word) => (stories.get(word) ?? 0) >= FEWEST_STORIES.word));
  for (const word of common) if (isProtected(word)) common.delete(word);
  const first = correct(examples, general, (name) => common.has(name.split(" ")[1]));
  return correct(examples, general, (name) => Math.abs(first.get(name) ?? 0) >= LEAST_WORD_WEIGHT);
}

function correct(examples: Example[], general: Weights, isWanted: (word: string) => boolean): Weights {
  const scaleOf = (name: string) => SCALE[general.has(name) ? "feature" : "word"];
  const choices = examples.map((example) => {
    const options = example.subjects.map((subject) => valuesOf(example, subject));
    const scaled = (values: [string, number][]) =>
      values
        .filter(([name]) => general.has(name) || isWanted(name))
        .map(([name, value]): [string, number] => [name, value * scaleOf(name)]);
    const offsets = options.map((values) => scoreOf(values, general));
    return { options: options.map(scaled), offsets, right: example.right };
  });
  const changes = [...fitLogit(choices, RIDGE)];
  return new Map(changes.map(([name, change]) => [name, (general.get(name) ?? 0) + change * scaleOf(name)]));
}

function valuesOf({ words }: Example, { features, scopes }: Subject): [string, number][] {
  const ofWords = scopes.flatMap((scope) =>
    words.map((word): [string, number] => [`${scope} ${word}`, words.length ** -0.5]),
  );
  return [...Object.entries(features), ...ofWords];
}

function scoreOf(values: [string, number][], weights: Weights): number {
  return sumBy(values, ([name, value]) => value * (weights.get(name) ?? 0));
}

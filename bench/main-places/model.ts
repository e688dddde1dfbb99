// Fits general weights on all stories, and then corrects them for each language that has enough, adding its words.
import { groupBy, sumBy, tallyOf } from "../../src/math/tally.ts";
import { isProtected } from "../../src/recommend/reasons/unprintable.ts";
import { type Choice, fitLogit } from "../logit.ts";
import type { Example } from "./examples.ts";

/** By a feature's name, or by a scope and a word with a space between them. */
export type Weights = Map<string, number>;

export interface Model {
  general: Weights;
  byLanguage: Map<string, Weights>;
}

type Values = [name: string, value: number][];

const RIDGE = 1;
/** The fewest stories from which a language, a scope and a word have weights of their own. */
const FEWEST_STORIES = { language: 400, scope: 40, word: 10 };
/** Scaling a value up weakens the ridge on its weight. */
const SCALE = { feature: 0.6, word: 4, neighbour: 0.6 };
/** As the ridge sees them, words with less weight are dropped, and the weights of the rest are rounded to a step. */
const WORD_WEIGHT = { least: 0.1, step: 0.05 };

export function fitModel(all: Example[]): Model {
  // No weights can help a story whose place was not recognised.
  const examples = all.filter(({ subjects, hasPlace, right }) => (hasPlace ? right : subjects).length > 0);
  const general = fitLogit(
    examples.map(({ subjects, right }) => ({ options: subjects.map((one) => [Object.entries(one.features)]), right })),
    RIDGE,
  );
  const languages = [...groupBy(examples, ({ language }) => language)].filter(
    ([, own]) => own.length >= FEWEST_STORIES.language,
  );
  return { general, byLanguage: new Map(languages.map(([language, own]) => [language, fitLanguage(own, general)])) };
}

export function logOddsOf(example: Example, { general, byLanguage }: Model): number[] {
  const weights = byLanguage.get(example.language) ?? general;
  return optionsOf(example, (values) => values).map((groups) => scoreOf(groups.flat(), weights));
}

/** The step to which the weights of a scope's words are rounded. */
export function stepOf(scope: string): number {
  return WORD_WEIGHT.step * scaleOf(`${scope} `);
}

function fitLanguage(examples: Example[], general: Weights): Weights {
  const words = commonIn(examples, (example) => [...example.words.keys()], FEWEST_STORIES.word);
  for (const word of words) if (isProtected(word)) words.delete(word);
  const scopes = commonIn(examples, scopesOfAnswer, FEWEST_STORIES.scope);
  const weights = correct(examples, general, (name) => {
    const [scope, word] = name.split(" ");
    return scopes.has(scope) && words.has(word);
  });
  return new Map(
    [...weights].filter(([name, weight]) => general.has(name) || Math.abs(weight) >= WORD_WEIGHT.least * scaleOf(name)),
  );
}

function commonIn(examples: Example[], keysOf: (example: Example) => string[], fewest: number): Set<string> {
  const counts = tallyOf(examples.flatMap((example) => [...new Set(keysOf(example))]));
  return new Set([...counts].flatMap(([key, count]) => (count >= fewest ? [key] : [])));
}

function scopesOfAnswer({ subjects, right }: Example): string[] {
  return right.flatMap((at) => [...subjects[at].scopes, ...subjects[at].neighbours.map(({ scope }) => scope)]);
}

function correct(examples: Example[], general: Weights, isWanted: (word: string) => boolean): Weights {
  const scaled = (values: Values): Values =>
    values
      .filter(([name]) => general.has(name) || isWanted(name))
      .map(([name, value]) => [name, value * scaleOf(name)]);
  function* choices(): Generator<Choice> {
    for (const example of examples) {
      const offsets = example.subjects.map(({ features }) => scoreOf(Object.entries(features), general));
      yield { options: optionsOf(example, scaled), offsets, right: example.right };
    }
  }
  const changes = [...fitLogit(choices(), RIDGE)];
  return new Map(changes.map(([name, change]) => [name, (general.get(name) ?? 0) + change * scaleOf(name)]));
}

function scaleOf(name: string): number {
  if (!name.includes(" ")) return SCALE.feature;
  return /^(?:before|after)/.test(name) ? SCALE.neighbour : SCALE.word;
}

/** Each subject's own values, and those of the story's words in each of its scopes. */
function optionsOf({ words, subjects }: Example, prepare: (values: Values) => Values): Values[][] {
  const all = new Set(subjects.flatMap(({ scopes }) => scopes));
  const inScope = (scope: string): Values => Array.from(words, ([word, value]) => [`${scope} ${word}`, value]);
  const shared = new Map(Array.from(all, (scope) => [scope, prepare(inScope(scope))]));
  return subjects.map(({ features, scopes, neighbours }) => {
    const beside: Values = neighbours.map(({ scope, word, value }) => [`${scope} ${word}`, value]);
    return [prepare([...Object.entries(features), ...beside]), ...scopes.map((scope) => shared.get(scope) ?? [])];
  });
}

function scoreOf(values: Values, weights: Weights): number {
  return sumBy(values, ([name, value]) => value * (weights.get(name) ?? 0));
}

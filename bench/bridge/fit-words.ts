// Fits the weights of a language's commonest words to the surprise that the other features leave unexplained.
import { mean } from "simple-statistics";
import { groupBy, increment, largestFirst } from "../../src/math/tally.ts";
import type { Document } from "../../src/text/document.ts";
import { NO_TERM } from "../../src/text/lexicon.ts";
import { profiler, profileWord, type WordWeights } from "../../src/text/writing/profile.ts";
import { toGroups } from "../word-groups.ts";
import { centrer, type Example } from "./examples.ts";

const WORDS = 1000;
const PENALTY = 2;
const ROUNDS = 25;
/** Weights are rounded to this, so that words can be listed in groups. */
const STEP = 0.2;

export function fitWords(examples: Example[], residuals: number[]): WordWeights {
  const words = commonestWords(examples);
  const profileOf = profiler(words);
  const rows = examples.map(({ document }) => {
    const profile = profileOf(document);
    return { indexes: Uint16Array.from(profile.keys()), values: Float64Array.from(profile.values()) };
  });
  const predict = (weights: number[]) =>
    rows.map(({ indexes, values }) => values.reduce((sum, value, at) => sum + value * weights[indexes[at]], 0));
  const centred = centrer(examples);
  function byWord(errors: number[]): number[] {
    const sums = words.map(() => 0);
    centred(errors).forEach((error, row) => {
      const { indexes, values } = rows[row];
      for (let at = 0; at < indexes.length; at++) sums[indexes[at]] += error * values[at];
    });
    return sums;
  }
  const solution = solve((weights) => plus(byWord(predict(weights)), PENALTY, weights), byWord(residuals));
  const weights = solution.map((weight) => Number((STEP * Math.round(weight / STEP)).toFixed(1)) + 0);
  const groups = toGroups(
    words.map((word, at) => [word, weights[at]]),
    STEP,
  );
  return { centre: Number(mean(predict(weights)).toFixed(2)), groups };
}

/** Words that are common in every archive of the language. Names are left out: a story is no duller for whom it is about. */
function commonestWords(examples: Example[]): string[] {
  const archives = Array.from(groupBy(examples, ({ archive }) => archive).values(), (own) =>
    sharesOfStories(new Set(own.map(({ document }) => document))),
  );
  const commonness = (word: string) => archives.reduce((product, shares) => product * (shares.get(word) ?? 0), 1);
  const ranked = largestFirst(new Map(Array.from(archives[0].keys(), (word) => [word, commonness(word)])));
  return ranked.slice(0, WORDS).map(([word]) => word);
}

function sharesOfStories(documents: Set<Document>): Map<string, number> {
  const shares = new Map<string, number>();
  for (const { words, lexicon } of documents) {
    const plain = [...new Set(words)].filter(
      (word) => lexicon.keys[word] !== 0 && (!lexicon.capitalised[word] || lexicon.terms[word] === NO_TERM),
    );
    for (const word of new Set(plain.map((word) => profileWord(lexicon, word))))
      increment(shares, word, 1 / documents.size);
  }
  return shares;
}

/** Conjugate gradients: the vector that `multiply` takes to `target`. */
function solve(multiply: (vector: number[]) => number[], target: number[]): number[] {
  let [solution, residual, direction] = [target.map(() => 0), target, target];
  for (let round = 0; round < ROUNDS; round++) {
    const product = multiply(direction);
    const error = dot(residual, residual);
    const step = error / dot(direction, product);
    solution = plus(solution, step, direction);
    residual = plus(residual, -step, product);
    direction = plus(residual, dot(residual, residual) / error, direction);
  }
  return solution;
}

function plus(first: number[], factor: number, second: number[]): number[] {
  return first.map((value, at) => value + factor * second[at]);
}

function dot(first: number[], second: number[]): number {
  return first.reduce((sum, value, at) => sum + value * second[at], 0);
}

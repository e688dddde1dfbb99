// Fits a weight for each of a language's commoner words to the serendipity that the features leave unexplained.
import { indexOfSorted } from "../../src/math/sorted.ts";
import { groupBy, increment, largestFirst } from "../../src/math/tally.ts";
import { isProtected } from "../../src/recommend/reasons/unprintable.ts";
import { dampedVectorOf } from "../../src/similarity/vector.ts";
import { capitalsMarkNames } from "../../src/text/style.ts";
import { toGroups, withoutZero } from "../word-groups.ts";
import type { StoryExample } from "./examples.ts";

const WORDS = { most: 4000, fewestStories: 8 };
const PENALTY = 1;
const SWEEPS = 20;
/** Weights are rounded to this, so that words can be listed in groups. */
const STEP = 0.25;

/** The examples that have a word, and its tf-idf weight in each. */
interface Cells {
  rows: number[];
  values: number[];
}

interface Column extends Cells {
  word: string;
}

type Term = Cells & { spellings: Map<string, number>; asName: number };

/** Names are left out, since they hold for one archive only, and so are words for religion, race and the like. */
export function columnsOf(examples: StoryExample[]): Column[] {
  const terms = new Map<number, Term>();
  for (const [row, { story, document }] of examples.entries()) {
    const { lexicon } = document;
    const { collection } = story;
    const vector = dampedVectorOf(story.bag, collection.model.vocabulary);
    for (const [hash, words] of groupBy(new Set(document.words), (word) => lexicon.terms[word])) {
      const at = indexOfSorted(vector.terms, collection.termOfWord(lexicon, words[0]));
      if (at < 0) continue;
      const term: Term = terms.get(hash) ?? { rows: [], values: [], spellings: new Map(), asName: 0 };
      terms.set(hash, term);
      term.rows.push(row);
      term.values.push(vector.weights[at]);
      if (capitalsMarkNames(lexicon.language) && words.every((word) => lexicon.capitalised[word])) term.asName++;
      increment(term.spellings, lexicon.labels[words[0]]);
    }
  }
  return [...terms.values()]
    .filter(({ rows, asName }) => rows.length >= WORDS.fewestStories && asName < rows.length / 2)
    .map(({ spellings, rows, values }) => ({ word: largestFirst(spellings)[0][0].toLowerCase(), rows, values }))
    .filter(({ word }) => /^\p{L}{3,}$/u.test(word) && !isProtected(word))
    .sort((first, second) => second.rows.length - first.rows.length)
    .slice(0, WORDS.most);
}

/** Ridge regression by coordinate descent, on the examples that have a target. Gives every example's prediction too. */
export function fitSubjects(columns: Column[], targets: (number | null)[]) {
  const exact = columns.map(() => 0);
  const errors = Float64Array.from(targets, (target) => target ?? 0);
  const counts = Uint8Array.from(targets, (target) => Number(target !== null));
  function descend({ rows, values }: Cells, weight: number, penalty: number): number {
    let slope = -penalty * weight;
    let curvature = penalty;
    for (let at = 0; at < rows.length; at++) {
      slope += counts[rows[at]] * errors[rows[at]] * values[at];
      curvature += counts[rows[at]] * values[at] * values[at];
    }
    const step = slope / curvature;
    for (let at = 0; at < rows.length; at++) errors[rows[at]] -= step * values[at];
    return weight + step;
  }
  const everywhere = { rows: [...targets.keys()], values: targets.map(() => 1) };
  for (let sweep = 0, base = 0; sweep < SWEEPS; sweep++) {
    base = descend(everywhere, base, 0);
    for (const [at, column] of columns.entries()) exact[at] = descend(column, exact[at], PENALTY);
  }

  const weights = exact.map((weight) => STEP * Math.round(weight / STEP));
  const predictions = targets.map(() => 0);
  for (const [column, { rows, values }] of columns.entries()) {
    for (let at = 0; at < rows.length; at++) predictions[rows[at]] += values[at] * weights[column];
  }
  const byWord = columns.map(({ word }, at): [string, number] => [word, weights[at]]);
  return { groups: withoutZero(toGroups(byWord, STEP)), predictions };
}

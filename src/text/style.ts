import type { Document } from "./document.ts";
import { NO_TERM, NUMBER } from "./lexicon.ts";
import { writingOf } from "./writing/writing.ts";

/** What kind of text a story is. */
export interface Style {
  /** The share of its words that are numbers, which is high in a table. */
  figures: number;
  /** The share with a capital in the middle of a sentence, which is high in a list. */
  names: number;
  /** Above 0 for features and first-hand accounts, and below for spot news. */
  writing: number;
}

/** German writes every noun with a capital. */
export function capitalsMarkNames(language: string): boolean {
  return language !== "de";
}

export function styleOf(document: Document): Style {
  const { words, bounds, lexicon } = document;
  let [all, figures, names] = [0, 0, 0];
  for (let sentence = 1; sentence < bounds.length - 1; sentence++) {
    for (let at = bounds[sentence]; at < bounds[sentence + 1]; at++) {
      const word = words[at];
      if (lexicon.keys[word] !== 0) all++;
      if (lexicon.shapes[word] === NUMBER) figures++;
      if (at > bounds[sentence] && lexicon.terms[word] !== NO_TERM && lexicon.capitalised[word]) names++;
    }
  }
  return {
    figures: figures / (all || 1),
    names: capitalsMarkNames(lexicon.language) ? names / (all || 1) : 0,
    writing: writingOf(document),
  };
}

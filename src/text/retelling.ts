import { readSentences, termsOf } from "./document.ts";
import { Lexicon, UNDETERMINED } from "./lexicon.ts";

/** A summary in new words still takes more than this share of its terms from the story. A notice in its place does not. */
const RETOLD_SHARE = 1 / 3;

/** Whether a short text tells what a story tells, and not that the story is gone. */
export function retells(short: string, story: { title: string; text: string; language: string | null }): boolean {
  const lexicon = new Lexicon(story.language ?? UNDETERMINED);
  const termsIn = (...texts: string[]) => new Set(termsOf(readSentences(texts, lexicon).words, lexicon));
  const own = termsIn(story.title, story.text);
  // A retraction may quote the headline.
  const terms = [...termsIn(short.replace(story.title, " "))];
  return terms.length === 0 || terms.filter((term) => own.has(term)).length > RETOLD_SHARE * terms.length;
}

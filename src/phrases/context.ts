import type { Dictionary } from "./dictionary.ts";
import type { Grammar } from "./grammars.ts";
import type { Phrase } from "./phrase.ts";
import type { Run, Word } from "./words.ts";

/** A story's opening, and what is known of its language. */
export interface PhraseContext {
  words: readonly Word[];
  /** Every word as it is written. */
  spellings: ReadonlySet<string>;
  language: string;
  grammar: Grammar;
  dictionary: Dictionary;
}

/** One thing that a story speaks of, with every place where it does. */
export interface Referent extends Pick<Phrase, "kind" | "short" | "country"> {
  /** The uses of its full form, as a unit. */
  runs: Run[];
  /** Its other uses: by surname or acronym, or inside a longer phrase. */
  otherRuns: Run[];
}

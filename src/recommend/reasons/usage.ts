// How a phrase stands among the words around it, in the whole of two stories.
import type { Phrase } from "../../phrases/phrase.ts";
import { stopWords } from "../../text/stopwords.ts";
import type { QuotableText } from "../quotable-text.ts";
import { bodyOf, offsetsOf } from "./occurrences.ts";

/** One use of a phrase. A neighbour is "" where punctuation comes between. */
export interface Use {
  before: string;
  after: string;
  /** The word before a year that it follows: "the" in "the 2019 Tour de France". */
  beforeYear?: string;
  /** A capitalised word that a small word ties to its start: "Securities" for "Exchange Commission". */
  tiedTo?: string;
  /** The word that a small word ties to its end: "champions" for "Ligue". */
  tiedOn?: string;
  /** The acronym that ends a run of capitals after it: "BMKG" for "Badan Meteorologi, Klimatologi dan Geofisika". */
  acronym?: string;
  /** As in "St. Petersburg". */
  followsAbbreviation: boolean;
  /** Whether it is in brackets or straight after them. */
  isBracketed: boolean;
  /** Whether it starts at the place of a dateline: "Example.com, Jakarta Juventus won". */
  isInDateline: boolean;
  /** Whether nothing follows that it could be describing, as "Tory" describes "leader". */
  isHead: boolean;
}

/** A phrase's uses in each of two stories. */
export type Usage = Use[][];

/** In characters. */
const NEARBY = 30;
const MOST_USES = 8;

export function usageOf({ text }: Pick<Phrase, "text">, stories: QuotableText[]): Usage {
  return stories.map((story) => {
    const body = bodyOf(story);
    const stops = stopWords(story.story.collection.model.language);
    return offsetsOf(text, body, MOST_USES).map((start) => useAt(body, start, start + text.length, stops));
  });
}

function useAt(body: string, start: number, end: number, stops: ReadonlySet<string>): Use {
  const [lead, rest] = [body.slice(Math.max(0, start - NEARBY), start), body.slice(end, end + NEARBY)];
  const before = lookBack(/(?<=([\wÀ-ɏ]+) )/y, lead) ?? "";
  const after = /^(?: |\. (?=\d))([\wÀ-ɏ]+)/.exec(rest)?.[1] ?? "";
  return {
    before,
    after,
    beforeYear: lookBack(/(?<=(\w+) \d{4} )/y, lead),
    tiedTo: lookBack(/(?<=([A-Z]\w+)(?:,? (?:[a-z]{2,3}|&))? )/y, lead),
    followsAbbreviation: / [A-Z][a-z]\. $/.test(lead),
    tiedOn: stops.has(after) ? /^ \S{2,3} ([\wÀ-ɏ]+)/.exec(rest)?.[1] : undefined,
    acronym: /^(?:,?(?: [a-z]{2,3})? [A-Z]\w+)+ \(([A-Z]{3,})\)/.exec(body.slice(end, end + 2 * NEARBY))?.[1],
    isHead: after === "" || stops.has(after) || after.endsWith("ed"),
    isInDateline: start < NEARBY && /^\s*\S+, $/.test(lead),
    isBracketed: lead.endsWith(") ") || (lead.endsWith("(") && rest.startsWith(")")),
  };
}

/** Matches from the end of a text, where a pattern that ends in `$` would be tried at every position. */
function lookBack(pattern: RegExp, text: string): string | undefined {
  pattern.lastIndex = text.length;
  return pattern.exec(text)?.[1];
}

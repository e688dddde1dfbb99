// How a phrase stands among the words around it, in the whole of two stories.
import { isName, type Phrase } from "../../phrases/phrase.ts";
import { stopWords } from "../../text/stopwords.ts";
import { UNSPACED } from "../../text/words.ts";
import type { QuotableText } from "../quotable-text.ts";
import { bodyOf, offsetsOf } from "./occurrences.ts";

/** One use of a phrase. A neighbour is "" where punctuation comes between. */
interface Use {
  before: string;
  after: string;
  /** A capitalised word that a small word ties to its start: "Securities" for "Exchange Commission". */
  tiedTo?: string;
  isBracketed: boolean;
  /** Whether it starts at the place of a dateline: "Example.com, Jakarta Juventus won". */
  isInDateline: boolean;
  /** Whether nothing follows that it could be describing, as "Tory" describes "leader". */
  isHead: boolean;
}

/** A phrase's uses in each of two stories. */
export type Usage = Use[][];

/** In characters. */
const LONGEST_WORD = 30;
const MOST_USES = 12;
const CAPITAL = /^[A-ZÀ-Þ]/;

export function usageOf({ text }: Phrase, stories: QuotableText[]): Usage {
  return stories.map((story) => {
    const body = bodyOf(story);
    const stops = stopWords(story.story.collection.model.language);
    return offsetsOf(text, body)
      .slice(0, MOST_USES)
      .map((start) => {
        const end = start + text.length;
        const lead = body.slice(Math.max(0, start - LONGEST_WORD), start);
        const before = /([\wÀ-ɏ]+) $/.exec(lead)?.[1] ?? "";
        const tiedTo = /([A-Z]\w+) (?:[a-z]{2,3}|&) $/.exec(lead)?.[1];
        const after = /^(?: |\. (?=\d))([\wÀ-ɏ]+)/.exec(body.slice(end, end + LONGEST_WORD))?.[1] ?? "";
        const isHead = after === "" || stops.has(after) || after.endsWith("ed");
        const isInDateline = start < LONGEST_WORD && /^\s*\S+, $/.test(body.slice(0, start));
        return {
          before,
          after,
          tiedTo,
          isHead,
          isInDateline,
          isBracketed: body[start - 1] === "(" && body[end] === ")",
        };
      });
  });
}

/** Whether the stories have it only as a part of something: "monthly jobs" report, "Tory" leader, "Agus" Salim. */
export function isClipped(phrase: Phrase, usage: Usage, language: string): boolean {
  const { text, kind } = phrase;
  const uses = usage.flat();
  if (uses.length === 0 || UNSPACED.test(text)) return false;
  const goesOn = (use: Use) =>
    !use.isHead && use.after === uses[0].after && (isName(phrase) || !CAPITAL.test(use.after));
  if (usage.some((own) => own.length > 0 && own.every(({ isInDateline }) => isInDateline))) return true;
  if (kind !== "person" && uses.length > 1 && uses.every(goesOn)) return true;
  if (kind === "name" && uses.length > 1 && uses.every(({ tiedTo }) => tiedTo && tiedTo === uses[0].tiedTo))
    return true;
  if (!isName(phrase) || text.includes(" ") || kind === "country" || kind === "place") return false;
  // A word that only ever stands in brackets qualifies the name before it, as a firm's legal form does.
  if (usage.some((own) => own.length > 0 && own.every(({ isBracketed }) => isBracketed))) return true;
  if (language === "en" && kind === "name" && !uses.some(({ isHead }) => isHead)) return true;
  // A story gives a name in full before it shortens it.
  const opensName = (own: Use[]) => CAPITAL.test(own.at(0)?.after ?? "");
  return language !== "de" && text !== text.toUpperCase() && usage.some(opensName);
}

/** The article of an English name. Two whole stories show it more surely than one opening does. */
export function articleIn({ text, kind, article }: Phrase, usage: Usage): Phrase["article"] {
  if (kind === "person" || kind === "noun") return article;
  const uses = usage.flat();
  const hasThe = ({ before }: Use) => before.toLowerCase() === "the";
  const heads = uses.filter(({ isHead }) => isHead);
  const definite = heads.filter(hasThe).length;
  const bare = heads.filter((use) => !hasThe(use) && stopWords("en").has(use.before)).length;
  // One word may be a kind of thing, as in "the DVD", so a single use proves nothing.
  if (definite - bare >= (text.includes(" ") ? 1 : 2)) return "definite";
  if (bare > definite && text !== text.toUpperCase())
    return article === "definite" && definite > 0 ? "unknown" : "none";
  const isDoubtful = article === "none" && kind === "name" && text.includes(" ") && uses.some(hasThe);
  return isDoubtful ? "unknown" : article;
}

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
  /** A capitalised word that a small word or a comma ties to its start: "Securities" for "Exchange Commission". */
  tiedTo?: string;
  /** Whether it is in brackets or straight after them. */
  isBracketed: boolean;
  /** The next word, where a small word ties it on: "champions" for "Ligue". */
  tiedOn?: string;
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
/** A word with this share of its uses beside another capital is a piece of a name. */
const NAME_PIECE_SHARE = 0.75;
const UNIT_SHARE = 1 / 3;
const PREPOSITION = /^(?:of|in|on|for|with|about|against|from|into|over|through|without|at|by)$/;

export function usageOf({ text }: Pick<Phrase, "text">, stories: QuotableText[]): Usage {
  return stories.map((story) => {
    const body = bodyOf(story);
    const stops = stopWords(story.story.collection.model.language);
    return offsetsOf(text, body)
      .slice(0, MOST_USES)
      .map((start) => {
        const end = start + text.length;
        const lead = body.slice(Math.max(0, start - LONGEST_WORD), start);
        const before = /([\wÀ-ɏ]+) $/.exec(lead)?.[1] ?? "";
        const tiedTo = /([A-Z]\w+)(?:,? (?:[a-z]{2,3}|&)|,)? $/.exec(lead)?.[1];
        const after = /^(?: |\. (?=\d))([\wÀ-ɏ]+)/.exec(body.slice(end, end + LONGEST_WORD))?.[1] ?? "";
        const followsBracket = lead.endsWith(") ");
        const isHead = after === "" || stops.has(after) || after.endsWith("ed");
        const isInDateline = start < LONGEST_WORD && /^\s*\S+, $/.test(body.slice(0, start));
        return {
          before,
          after,
          tiedTo,
          tiedOn: stops.has(after) ? /^ \S{2,3} ([\wÀ-ɏ]+)/.exec(body.slice(end, end + LONGEST_WORD))?.[1] : undefined,
          isHead,
          isInDateline,
          isBracketed: followsBracket || (body[start - 1] === "(" && body[end] === ")"),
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
  // What often follows a figure is a unit: "09.30 WIB", "300 Dollar".
  const afterFigures = uses.filter(({ before }) => /^\d/.test(before)).length;
  if (!text.includes(" ") && afterFigures > 1 && afterFigures >= UNIT_SHARE * uses.length) return true;
  if (kind !== "person" && uses.length > 1 && uses.every(goesOn)) return true;
  if (kind === "name" && uses.length > 1 && uses.every(({ tiedTo }) => tiedTo && tiedTo === uses[0].tiedTo))
    return true;
  if (!isName(phrase) || text.includes(" ") || kind === "country" || kind === "place") return false;
  if (usage.every((own) => own.length > 0 && own.every(({ tiedOn }) => tiedOn && tiedOn === uses[0].tiedOn)))
    return true;
  const isInName = ({ before, after }: Use) => language !== "de" && (CAPITAL.test(before) || /^[A-ZÀ-Þ\d]/.test(after));
  // A word that only ever stands in or after brackets qualifies the name before it, as a firm's legal form does.
  if (usage.some((own) => own.length > 0 && own.every(({ isBracketed }) => isBracketed))) return true;
  if (kind === "name" && uses.filter(isInName).length >= NAME_PIECE_SHARE * uses.length) return true;
  if (language === "en" && kind === "name" && !uses.some(({ isHead }) => isHead)) return true;
  // A story gives a name in full before it shortens it.
  const opensName = (own: Use[]) => CAPITAL.test(own.at(0)?.after ?? "");
  return language !== "de" && text !== text.toUpperCase() && usage.some(opensName);
}

/** How an English phrase stands in a sentence. Two whole stories show it more surely than one opening does. */
export function englishForm(phrase: Phrase, usage: Usage, stories: QuotableText[]): Pick<Phrase, "text" | "article"> {
  const { text, kind, article } = phrase;
  if (kind === "person" || (kind === "noun" && article === "definite")) return { text, article };
  if (kind !== "noun") return { text, article: articleOfName(phrase, usage.flat()) };
  // A plural needs no article, and nor does a mass noun: "about motherhood".
  const plural = pluralOf(text);
  if (plural === text && article === "none") return { text, article };
  const plurals = plural === text ? usage : usageOf({ text: plural }, stories);
  if (plurals.every((own) => own.some(({ isHead }) => isHead))) return { text: plural, article: "none" };
  const heads = usage.flat().filter(({ isHead }) => isHead);
  const bare = heads.filter(({ before }) => PREPOSITION.test(before)).length;
  const isCounted = plurals.flat().length > 0 || heads.some(hasA);
  return { text, article: !isCounted && bare > heads.filter(hasThe).length ? "none" : "unknown" };
}

/** It need only be right for regular nouns, since it is used only if both stories have it. */
function pluralOf(noun: string): string {
  if (/[^siu]s$/.test(noun)) return noun;
  return `${noun.replace(/(?<=[^aeiou])y$/, "ie").replace(/(?:s|x|[cs]h)$/, "$&e")}s`;
}

function articleOfName({ text, kind, article }: Phrase, uses: Use[]): Phrase["article"] {
  const heads = uses.filter(({ isHead }) => isHead);
  const definite = heads.filter(hasThe).length;
  const bare = heads.filter((use) => !hasThe(use) && !hasA(use) && stopWords("en").has(use.before)).length;
  // "A DVD" is a kind of thing.
  if (heads.some(hasA) && bare <= definite + 1) return "unknown";
  // One word may be that too, as in "the DVD", so a single use proves nothing.
  if (definite - bare >= (text.includes(" ") ? 1 : 2)) return article === "none" && bare > 0 ? "unknown" : "definite";
  if (bare > definite && (text !== text.toUpperCase() || (bare > 1 && definite === 0)))
    return article === "definite" && definite > 0 ? "unknown" : "none";
  const isDoubtful = article === "none" && kind === "name" && text.includes(" ") && uses.some(hasThe);
  return isDoubtful ? "unknown" : article;
}

function hasThe({ before }: Use): boolean {
  return before.toLowerCase() === "the";
}

function hasA({ before }: Use): boolean {
  return /^an?$/i.test(before);
}

import { LRUCache } from "lru-cache";
import { endsLikeProse } from "../text/sentences.ts";
import { stopWords } from "../text/stopwords.ts";
import { isCapitalised } from "../text/words.ts";
import { grammarOf } from "./grammars.ts";
import type { Tagger } from "./tagger.ts";

/** What is known of a word wherever it stands. */
interface Spelling {
  /** Without a possessive ending. */
  text: string;
  lower: string;
  /** What its inflections share. */
  base: string;
  isCapitalised: boolean;
  isPossessive: boolean;
  isStopWord: boolean;
  /** Whether it names a month or a weekday, or a span of them. */
  isDate: boolean;
}

/** A word in a story. */
export interface Word extends Spelling {
  sentence: number;
  /** Whether only a space lies between it and the word before. */
  follows: boolean;
  /** Whether it opens a sentence or a quotation, where any word has a capital. */
  opens: boolean;
  /** Its part of speech, where there is a tagger. */
  tag?: string;
}

/** A run of words, from `start` up to but not including `end`. */
export interface Run {
  start: number;
  end: number;
}

/** Japanese writes its nouns in kanji and katakana, and the grammar between them in hiragana. */
const WORD =
  /[\p{sc=Han}\p{sc=Katakana}ー々][\p{sc=Han}\p{sc=Katakana}ー々・]*|\p{sc=Hiragana}+|(?:\p{Lu}\.){2,}|(?<!\p{L})(?:[ldjLD]|qu)['’](?=\p{L})|&|[@#]?[\p{sc=Latin}\p{N}][\p{sc=Latin}\p{N}\p{M}]*(?:(?:[-'’&]|(?<=\d)[.,](?=\d)|\.(?=[a-z]{2,3}\b))[\p{sc=Latin}\p{N}\p{M}]+)*|\p{L}[\p{L}\p{M}-]*/gu;
/** An elided article, a contraction or a handle. */
const NO_WORD = /'(?:m|re|ve|ll|d|t)?$|^[@#]/;
const LOWER_CASE_WORD = /\s\p{Ll}/gu;
const MOST_SPELLINGS = 100_000;
const POSSESSIVE = /['’]s$/;

/** A subhead has capitals that mark no names, and a credit ("Jo Reed/Quay Times") names nobody in the story. */
export function isRunningText(sentence: string): boolean {
  if (sentence.includes("/") && /\p{Lu}\p{Ll}+ \p{Lu}\p{Ll}+\/\p{Lu}/u.test(sentence)) return false;
  const capitals = sentence.match(/(?:^|\s)\p{Lu}/gu)?.length ?? 0;
  const needed = capitals / (endsLikeProse(sentence) ? 3 : 0.5);
  let others = 0;
  for (LOWER_CASE_WORD.lastIndex = 0; others < needed && LOWER_CASE_WORD.test(sentence); ) others++;
  return others >= needed;
}

export function wordsOf(sentences: readonly string[], language: string, tagger?: Tagger): Word[] {
  const spellingOf = spellingsIn(language);
  const tags = tagger?.(sentences.join("\n"));
  const words: Word[] = [];
  let offset = 0;
  for (const [sentence, line] of sentences.entries()) {
    let end = -1;
    for (const token of line.match(WORD) ?? []) {
      const index = line.indexOf(token, end);
      const isInitial = token.length === 1 && line[index + 1] === "." && isCapitalised(token);
      const spelling = spellingOf(isInitial ? `${token}.` : token);
      const gap = end < 0 ? ":" : line.slice(end, index);
      const follows = gap === " " || (gap === "" ? /['’]/.test(line[index - 1]) : gap.trim() === "");
      const opens = !follows && /[:“„«‘]| "/.test(gap);
      const tag = tags?.[offset + index + spelling.text.length];
      words.push({
        text: spelling.text,
        lower: spelling.lower,
        base: spelling.base,
        isCapitalised: spelling.isCapitalised,
        isPossessive: spelling.isPossessive,
        isStopWord: spelling.isStopWord,
        isDate: spelling.isDate,
        sentence,
        follows,
        opens,
        tag,
      });
      end = index + token.length + Number(isInitial);
    }
    offset += line.length + 1;
  }
  return words;
}

const byLanguage = new LRUCache<string, (token: string) => Spelling>({ max: 20 });

/** Most tokens have been seen before, so each is looked at once. */
function spellingsIn(language: string): (token: string) => Spelling {
  const known = byLanguage.get(language);
  if (known) return known;
  const [{ base }, stops, dates] = [grammarOf(language), stopWords(language), calendarWords(language)];
  const seen = new Map<string, Spelling>();

  function read(token: string): Spelling {
    const text = language === "en" ? token.replace(POSSESSIVE, "") : token;
    const lower = text.toLowerCase().replaceAll("’", "'");
    const isDate = lower.split("-").every((part) => dates.has(part));
    return {
      text,
      lower,
      base: base(lower.replaceAll(".", "")),
      // "iPhone" and "al-Sisi" too.
      isCapitalised: isCapitalised(text) || /^\p{Ll}{1,2}-?\p{Lu}/u.test(text),
      isPossessive: text !== token,
      isStopWord: ((stops.has(lower) || isDate) && !/^\p{Lu}{2}/u.test(text)) || NO_WORD.test(lower),
      isDate,
    };
  }

  function spellingOf(token: string): Spelling {
    let spelling = seen.get(token);
    if (!spelling) {
      if (seen.size >= MOST_SPELLINGS) seen.clear();
      // A slice would keep its whole story in memory.
      const copy = structuredClone(token);
      spelling = read(copy);
      seen.set(copy, spelling);
    }
    return spelling;
  }
  byLanguage.set(language, spellingOf);
  return spellingOf;
}

/** The names of months and weekdays. */
function calendarWords(language: string): Set<string> {
  const locale = /^[a-z]{2,3}$/.test(language) ? language : "en";
  const format = new Intl.DateTimeFormat(locale, { month: "long", weekday: "long" });
  const days = Array.from({ length: 12 }, (_, month) => new Date(2001, 0, 15 + 30 * month));
  return new Set(days.flatMap((day) => format.formatToParts(day).map(({ value }) => value.toLowerCase())));
}

export function textOf(words: readonly Word[], { start, end }: Run): string {
  let text = "";
  for (let at = start; at < end; at++) {
    const isLast = at === end - 1;
    text += words[at].text + (words[at].isPossessive && !isLast ? "’s" : "");
    if (!isLast && !words[at].lower.endsWith("'")) text += " ";
  }
  return text;
}

export function baseOf(words: readonly Word[], { start, end }: Run): string {
  let base = words[start].base;
  for (let at = start + 1; at < end; at++) base += ` ${words[at].base}`;
  return base;
}

/** Whether the word at a position goes on from the one before it, with no punctuation or possessive between them. */
export function continues(words: readonly Word[], at: number): boolean {
  return at < words.length && words[at].follows && !words[at - 1].isPossessive;
}

/** How many small words from a position on make up a link such as "of the", with a word after them. */
export function linkLength(words: readonly Word[], at: number, link: RegExp | undefined): number {
  if (!link || !continues(words, at) || !continues(words, at + 1)) return 0;
  if (continues(words, at + 2) && link.test(`${words[at].text} ${words[at + 1].text}`)) return 2;
  return link.test(words[at].text.replace("’", "'")) ? 1 : 0;
}

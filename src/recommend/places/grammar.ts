import type { Gazetteer } from "../../geo/gazetteer/gazetteer.ts";
import { nameKey } from "../../geo/gazetteer/name-key.ts";
import { WORD } from "../../geo/gazetteer/site.ts";
import type { Phrase } from "../../text/phrases.ts";
import { DETERMINERS, isPlural, setOf, usesOf } from "../../text/usage.ts";
import { isVague, singularsOf } from "../../text/vague.ts";
import type { Reading } from "../reading.ts";

/** Wire shorthand such as "mln", "qtr" or "yr" has no vowel, or only two letters. */
const SHORTHAND = /(?<![a-z])(?:[b-df-hj-np-tv-xz]{3,}|^[a-z]{2})(?!\p{L})|\d/u;
const QUANTITY = /\d$|^(?:[mb]ill[ió]on|[mb]ln|milliard)/;
const BEFORE_NOUN: Record<string, Set<string>> = {
  en: new Set([...DETERMINERS, ...setOf("of for by with in on from about over some many more other two three")]),
  fr: setOf("le la les des du un une au aux ses leur leurs"),
  es: setOf("el la los las del al un una su sus"),
};

/**
 * Whether the phrase is a common noun that says something. `isSubject` goes by position alone, and so misses "debt" in
 * a headline and admits "mln dlrs". Here the gazetteer's word list is at hand, and decides first.
 */
export function isNoun({ text, isName, isSubject }: Phrase, reading: Reading, gazetteer: Gazetteer): boolean {
  const { language } = reading.story.collection.model;
  if (language === "de") return isName && text.length > 2;
  if (isName || SHORTHAND.test(text)) return false;
  if (!BEFORE_NOUN[language]) return true;
  const uses = usesOf(text, reading.text);
  const isUnit = uses.filter(({ before }) => QUANTITY.test(before)).length > uses.length / 2;
  if (isUnit) return false;
  const followsArticle = uses.some(({ before }) => BEFORE_NOUN[language].has(before));
  if (language !== "en") return followsArticle;

  const head = text.slice(text.lastIndexOf(" ") + 1);
  // A word that is never written small may be a name from a headline.
  if (uses.length === 0 || isVague(text)) return false;
  if (singularsOf(head).some((form) => gazetteer.wordFlags(form) & WORD.noun)) return true;
  // What is mostly a verb or an adjective has to stand where only a noun can.
  return followsArticle && (isPlural(head) || (isSubject && !head.includes("-")));
}

/** Whether it names somebody or something, and is no stray capital ("Appeal"), initials, place or people. */
export function isProperName({ text, isName }: Phrase, gazetteer: Gazetteer): boolean {
  const key = nameKey(text);
  if (!isName || key.length <= 4 || gazetteer.senses(key).some(({ role }) => role !== "alternate")) return false;
  return key.includes(" ") || !(gazetteer.wordFlags(key) & WORD.common);
}

/** "football league" for "league" and "football", if the story puts the two side by side. */
export function compoundOf(first: Phrase, second: Phrase, reading: Reading): string | undefined {
  if (first.isName || second.isName || first.terms.length + second.terms.length > 3) return undefined;
  const text = reading.text.toLowerCase();
  return [`${first.text} ${second.text}`, `${second.text} ${first.text}`].find((both) => usesOf(both, text).length > 0);
}

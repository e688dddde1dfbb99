import type { Phrase } from "../../phrases/phrase.ts";
import { stopWords } from "../../text/stopwords.ts";
import type { QuotableText } from "../quotable-text.ts";
import { type Usage, type Use, usageOf } from "./usage.ts";

const PREPOSITION = /^(?:of|in|on|for|with|about|against|from|into|over|through|without|at|by|around|towards?)$/;
/** A plural or an "a" outweighs so many uses with no article. */
const COUNTED_WEIGHT = 2;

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
  const counted = plurals.flat().length + heads.filter(hasA).length;
  return { text, article: bare > heads.filter(hasThe).length + COUNTED_WEIGHT * counted ? "none" : "unknown" };
}

/** It need only be right for regular nouns, since it is used only if both stories have it. */
function pluralOf(noun: string): string {
  if (/(?:[^siu]s|women|children|people)$/.test(noun)) return noun;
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

function hasThe({ before, beforeYear }: Use): boolean {
  return (beforeYear ?? before).toLowerCase() === "the";
}

function hasA({ before }: Use): boolean {
  return /^an?$/i.test(before);
}

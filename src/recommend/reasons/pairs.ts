import { isName, type Phrase } from "../../phrases/phrase.ts";
import { countOf } from "../../similarity/vocabulary.ts";
import type { QuotableText } from "../quotable-text.ts";
import { findIn, isSought } from "./occurrences.ts";

export type Pair = [ofPick: Phrase, ofSource: Phrase];

/** The phrases that both stories have. `themes` are the terms that make the two alike. */
export function pairsOf(source: QuotableText, pick: QuotableText, themes: number[]): Pair[] {
  const { bag, collection } = pick.story;
  const isTheme = (phrase: Phrase) => !phrase.text.includes(" ") && themes.includes(collection.termsOf(phrase.text)[0]);
  // The source's terms are looked up once for all its picks, which spares most searches of their texts.
  const hasWordsOf = (phrase: Phrase) => {
    const terms = source.termsOf(phrase);
    return terms.length > 0 && terms.every((term) => countOf(bag, term) > 0);
  };
  const pairs: Pair[] = [];
  for (const phrase of pick.phrases) {
    const other = source.phrasesByKey.get(phrase.key) ?? (isSought(phrase) && findIn(source, phrase, isTheme));
    // "Apple" is no apple.
    if (other && (other.kind === "noun") === (phrase.kind === "noun")) pairs.push([phrase, other]);
  }
  for (const phrase of source.phrases) {
    if (pick.phrasesByKey.has(phrase.key) || !isSought(phrase) || !hasWordsOf(phrase)) continue;
    const other = findIn(pick, phrase, isTheme);
    if (other) pairs.push([other, phrase]);
  }
  // "Pearson" may be any Pearson, unless the stories have someone or something else in common.
  const isBareSurname = ({ kind, text }: Phrase) => kind === "person" && !text.includes(" ");
  const hasOtherName = pairs.some(([phrase]) => ["person", "name"].includes(phrase.kind) && !isBareSurname(phrase));
  if (!hasOtherName) return pairs.filter((pair) => !pair.some(isBareSurname));
  const names = source.phrases.filter(isName);
  return [...pairs, ...pick.phrases.filter(isName).flatMap((name) => shortenedIn(names, name))];
}

/** Pairs "Nancy Pelosi" with "Pelosi", where one story never gives the full name. */
function shortenedIn(names: Phrase[], phrase: Phrase): Pair[] {
  const isShortFor = (short: Phrase, full: Phrase) => short.text === full.short && short.kind === full.kind;
  const other = names.find((found) => isShortFor(found, phrase) || isShortFor(phrase, found));
  if (!other) return [];
  // Only the short form is in both stories.
  return [[isShortFor(other, phrase) ? { ...phrase, text: other.text, article: other.article } : phrase, other]];
}

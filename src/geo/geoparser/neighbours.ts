import { WORD } from "../gazetteer/place-entry.ts";
import type { Language } from "./languages.ts";
import type { NameWord } from "./name-words.ts";
import { type NameSpan, namesLandmark } from "./spans.ts";

/** The objection to a span that is surely part of another name. */
export const VETO = Number.POSITIVE_INFINITY;
export const MILD_OBJECTION = 1.2;
const STRONG_OBJECTION = 4;
const BRAND_REACH = 4;
/** These end names in prose, but are mostly ordinary words in a headline. */
const HEADLINE_WORDS =
  /^(?:act|news|review|drive|way|place|post|press|falls|times|group|court|star|daily|new|air|storm)$/;

/** How strongly the capitalised words on either side suggest that a span is part of another name. */
export function neighbourObjection(span: NameSpan, language: Language): number {
  // "Douglas County Road" runs through Douglas County, wherever a "Douglas Road" may be.
  if (span.term.key.endsWith(" county")) return 0;
  return leftObjection(span, language) + rightObjection(span, language);
}

/** In a headline every word has a capital, so only the plainest signs of a longer name count. */
export function headlineObjection({ left, right }: NameSpan): number {
  return isSurely(left, "opener") || isSurely(right, "site") || isSurely(right, "brand") ? VETO : 0;
}

function isSurely(span: NameSpan | null, nameWord: NameWord): boolean {
  return span?.term.nameWord === nameWord && !HEADLINE_WORDS.test(span.term.key);
}

function leftObjection({ left, term }: NameSpan, language: Language): number {
  if (left === null || left.term.nameWord === "plain" || left.term.nameWord === "compass") return 0;
  // "La France" and "Di Jakarta" open a sentence.
  if (language.smallWords.has(left.term.key)) return 0;
  if (language.code === "de" && term.flags & WORD.surname) return STRONG_OBJECTION;
  if (left.term.key === "new") return MILD_OBJECTION * 2;
  return left.term.nameWord === "opener" ? VETO : objectionTo(left, language);
}

function rightObjection({ right }: NameSpan, language: Language): number {
  const nameWord = right?.term.nameWord;
  if (right === null || nameWord === "plain" || nameWord === "title") return 0;
  if (nameWord === "site") return right.right?.term.nameWord === "civic" ? MILD_OBJECTION : VETO;
  if (endsInBrand(right)) return VETO;
  if (namesLandmark(right)) return MILD_OBJECTION;
  return nameWord === "civic" ? 0 : objectionTo(right, language);
}

/** The objection is milder if the neighbour would be capitalised anyway: a German noun, an acronym or a famous place. */
function objectionTo({ term }: NameSpan, { code }: Language): number {
  if (term.flags & WORD.surname && !(term.flags & WORD.frequent) && term.senses.length === 0) return STRONG_OBJECTION;
  const isFamiliar = term.flags & (WORD.common | WORD.proper) || term.isInCapitals || code === "de";
  return isFamiliar || term.senses.some(({ entry }) => entry.prominence > 7) ? MILD_OBJECTION : STRONG_OBJECTION;
}

function endsInBrand(first: NameSpan): boolean {
  let span: NameSpan | null = first;
  for (let count = 0; span && count < BRAND_REACH && span.term.nameWord !== "title"; count++, span = span.right) {
    if (span.term.nameWord === "brand") return true;
  }
  return false;
}

import { WORD } from "../gazetteer/place-entry.ts";
import { type NameSpan, namesLandmark } from "./spans.ts";

const LONGEST_NAME = 4;

/** The spans that are part of a person's name: after a title, or from a given name on. */
export function findPeople(spans: NameSpan[], isHeadline: boolean): Set<NameSpan> {
  const people = new Set<NameSpan>();
  for (const span of spans) {
    if (people.has(span) || !opensPersonalName(span)) continue;
    if (isHeadline && !(isPersonal(span) && span.right && isSurnameOnly(span.right))) continue;
    let part: NameSpan | null = span;
    for (let count = 0; part && count < LONGEST_NAME && (count < 2 || !(part.term.flags & WORD.frequent)); count++) {
      if (count > 0 && !canBeSurname(part)) break;
      people.add(part);
      part = part.right;
    }
  }
  return people;
}

function opensPersonalName(span: NameSpan): boolean {
  const { left, right, term } = span;
  if (term.nameWord !== null && term.nameWord !== "opener" && !(term.flags & WORD.givenName && right)) return false;
  if (left?.term.nameWord === "title") return isPersonal(span) || !(isArea(span) || term.flags & WORD.frequent);
  if (right === null || !canBeSurname(right) || term.nameWord === "plain") return false;
  if (span.text.length === 1) return right.start - span.end === 2 && left !== null;
  if (/^(?:\p{Lu}\.){2}$/u.test(span.text)) return term.senses.length === 0 && !(right.term.flags & WORD.common);
  if (!(term.flags & WORD.givenName)) return false;
  // "Virginia Power" is not a person, but "John Power" is.
  return !(right.term.flags & WORD.frequent) || isPersonal(right) || !isWellKnown(span);
}

function canBeSurname(span: NameSpan): boolean {
  const { nameWord } = span.term;
  if (span.text.length === 1) return true;
  if (namesLandmark(span) || isOfficeHoldersArea(span)) return false;
  return nameWord === null || nameWord === "opener" || (nameWord !== "plain" && (span.term.flags & WORD.surname) !== 0);
}

/** A country is a surname in "Kathy Ireland", but not after an office, as in "Menteri Keuangan Filipina". */
function isOfficeHoldersArea(span: NameSpan): boolean {
  const { left } = span;
  return isArea(span) && !isPersonal(span) && left !== null && left.text.length > 1 && !isPersonal(left);
}

/** In a headline the next word has a capital whatever it is. */
function isSurnameOnly({ term }: NameSpan): boolean {
  return !(term.flags & WORD.common) && term.nameWord === null;
}

function isPersonal({ term }: NameSpan): boolean {
  return (term.flags & (WORD.givenName | WORD.surname)) !== 0;
}

function isWellKnown({ term }: NameSpan): boolean {
  return term.senses.some(({ entry, role }) => role === "name" && entry.prominence >= 5.5);
}

/** A title can stand before a country ("Miss Brazil") or a county's full name, which nobody is called. */
function isArea({ term }: NameSpan): boolean {
  const isPhrase = term.key.includes(" ");
  return term.senses.some(
    ({ entry, role }) => role !== "alternate" && entry.place.kind !== "city" && (isPhrase || entry.prominence >= 7),
  );
}

import { distance } from "fastest-levenshtein";
import { baseKeys } from "./inflection.ts";
import { nameKey } from "./name-key.ts";
import { holds, type NameRole, type PlaceEntry, type Sense } from "./place-entry.ts";

interface NameIndex {
  senses(key: string): Sense[];
  keysNear(key: string, typos: number): string[];
}

/** No place has a longer name, even with its parents. */
const LONGEST_QUERY = 200;
const ROLE_PENALTY: Partial<Record<NameRole, number>> = { short: 1, alternate: 2, demonym: 3, code: 1 };
const PROMINENCE_PER_EDIT = 2;

/** The meanings of a name, with or without qualifiers ("Paris, Texas", "Paris TX"), the likeliest first. */
export function findEntries(index: NameIndex, query: string): PlaceEntry[] {
  if (query.length > LONGEST_QUERY) return [];
  const parts = query.split(/[,(]/).map(nameKey).filter(Boolean);
  const words = parts.join(" ").split(" ");
  const splits = words.map((_, cut) => [words.slice(0, -cut - 1).join(" "), words.slice(-cut - 1).join(" ")]);
  const withoutArticle = parts.map((part) => part.replace(/^the /, ""));
  const sensesIn = (name: string, qualifiers: string[]) =>
    index.senses(name).filter(({ entry }) => qualifiers.every((key) => liesIn(index, entry, key)));
  const readings = [parts, withoutArticle, [words.join(" ")], ...splits];
  const asWritten = readings
    .map(([name = "", ...qualifiers]) => sensesIn(name, qualifiers))
    .find(({ length }) => length > 0);
  const scored = (asWritten ?? []).map((sense): [PlaceEntry, number] => [sense.entry, likelihood(sense)]);
  // "Казани" is a form of Kazan, even if some village is called so. Turkish endings have no such rivals.
  const [name] = query.split(/[,(]/);
  const bases = !asWritten || !/[a-z]/i.test(name) ? baseKeys(name) : [];
  for (const sense of bases.flatMap((key) => sensesIn(key, parts.slice(1))))
    scored.push([sense.entry, likelihood(sense) - PROMINENCE_PER_EDIT]);
  return ranked(scored);
}

/** Places with a name within a few typos of the query's, weighing the typos against the place's prominence. */
export function suggestEntries(index: NameIndex, query: string): PlaceEntry[] {
  const [name = "", ...qualifiers] = query.slice(0, LONGEST_QUERY).split(",").map(nameKey);
  const allowed = name.length < 3 ? 0 : name.length < 5 ? 1 : 2;
  const scored: [PlaceEntry, number][] = [];
  for (const key of index.keysNear(name, allowed)) {
    const typos = distance(name, key);
    // Two swapped letters are one typo, though Levenshtein counts two.
    const edits = typos === 2 && [...key].sort().join() === [...name].sort().join() ? 1 : typos;
    for (const sense of index.senses(key)) scored.push([sense.entry, likelihood(sense) - edits * PROMINENCE_PER_EDIT]);
  }
  const qualified = scored.filter(([entry]) => qualifiers.every((key) => liesIn(index, entry, key)));
  return ranked(qualified.length > 0 ? qualified : scored);
}

function liesIn(index: NameIndex, entry: PlaceEntry, areaKey: string): boolean {
  return index.senses(areaKey).some((area) => area.entry !== entry && holds(area.entry, entry));
}

function likelihood({ entry, role }: Sense): number {
  return entry.prominence - (ROLE_PENALTY[role] ?? 0);
}

function ranked(scored: [PlaceEntry, number][]): PlaceEntry[] {
  return [...new Set(scored.sort((a, b) => b[1] - a[1]).map(([entry]) => entry))];
}

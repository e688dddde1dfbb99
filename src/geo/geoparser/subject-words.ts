// A story's words tell what kind of place it has: "crash" a town, "senate" the United States, and "recipe" none.
import { LRUCache } from "lru-cache";
import { stemmerFor } from "../../text/stemmer.ts";
import type { PlaceEntry } from "../gazetteer/place-entry.ts";
import type { ResolvedStory } from "./subject-features.ts";
import { earliness, type Subject } from "./subjects.ts";

/** A word next to a place's name. Its scope says on which side, and of what kind of place. */
export interface NeighbouringWord {
  scope: string;
  word: string;
  value: number;
}

/** In characters. */
const REACH = { lead: 250, opening: 1500, neighbours: 40, category: 40 };
const VALUE = { lead: 2, opening: 1, category: 0.2 };
const MOST = { categories: 4, neighbours: 2, stems: 20_000 };
/** About that of one paragraph. The few words of a shorter text must not weigh as much as a whole opening. */
const SHORTEST_VECTOR = 12;
const WORD = /[\p{L}\p{M}]{2,30}/gu;

let arabicStems: LRUCache<string, string> | undefined;

/**
 * The groups that a place is in, for each of which a word has a weight: all places, its country's (by code), the parts
 * of any country, towns and districts, and the source's own country.
 */
export function scopesOf({ place }: PlaceEntry, home: PlaceEntry | null): string[] {
  const { kind, country } = place;
  if (country === null) return ["any"];
  if (kind === "country") return place === home?.place ? ["any", country, "home"] : ["any", country];
  return kind === "region" ? ["any", country, "part"] : ["any", country, "part", "local"];
}

/** The words of the headline and the opening, as a vector of length 1 at most, and then the categories as hashtags. */
export function storyWords({ title, text, categories, language }: ResolvedStory): Map<string, number> {
  const values = new Map<string, number>();
  for (const word of wordsIn(text.slice(0, REACH.opening), language.code)) values.set(word, VALUE.opening);
  for (const word of wordsIn(`${title.slice(0, REACH.lead)} ${text.slice(0, REACH.lead)}`, language.code))
    values.set(word, VALUE.lead);
  const length = Math.max(SHORTEST_VECTOR, Math.hypot(...values.values()));
  for (const [word, value] of values) values.set(word, value / length);
  for (const category of categories.slice(0, MOST.categories)) {
    values.set(`#${category.slice(0, REACH.category).toLowerCase().match(WORD)?.join("-") ?? ""}`, VALUE.category);
  }
  return values;
}

/** "The festival in Abha" is set there, where "the envoy of Iran" may be anywhere. */
export function neighbouringWords(story: ResolvedStory, { entry, names, doubtful }: Subject): NeighbouringWord[] {
  const kind = entry.place.kind === "country" ? "Country" : "Place";
  const found: NeighbouringWord[] = [];
  for (const { mention } of [...names, ...doubtful]) {
    const { field, span } = mention;
    if (field === "dateline" || span.start > REACH.opening) continue;
    const between = (start: number, end: number) =>
      wordsIn(story[field].slice(Math.max(0, start), end).toLowerCase(), story.language.code);
    const before = between(span.start - REACH.neighbours, span.start).slice(-MOST.neighbours);
    const after = between(span.end, span.end + REACH.neighbours).slice(0, MOST.neighbours);
    const value = earliness(mention);
    for (const word of before) found.push({ scope: `before${kind}`, word, value });
    for (const word of after) found.push({ scope: `after${kind}`, word, value });
  }
  return found;
}

/** Arabic joins particles and pronouns to a word, which leaves each form too rare to have a weight. */
function wordsIn(text: string, language: string): string[] {
  const words = text.match(WORD) ?? [];
  return language === "ar" ? words.map(arabicStem) : words;
}

function arabicStem(word: string): string {
  if (!arabicStems) {
    const stem = stemmerFor("ar");
    arabicStems = new LRUCache({ max: MOST.stems, memoMethod: (key) => stem(key) });
  }
  return arabicStems.memo(word);
}

import type { Bag } from "../../core/bags.ts";
import type { Collection } from "../corpus/collection.ts";
import type { IndexedStory } from "../corpus/indexed-story.ts";
import { isCentral, lengthOf, mentionCounter, sensitiveEntry } from "./mentions.ts";
import { FITTED } from "./weights.ts";
import { CONCEPTS, type Concept, defaultSensitiveWords, OUTRIGHT } from "./words.ts";

/** The entries that editors have put on the list, and those that they have taken off it. */
export interface WordChanges {
  added: readonly string[];
  removed: readonly string[];
}

export interface Evidence {
  /** Whether the story is centred on an entry that names a sensitive subject outright, or on one of the editors'. */
  outright: boolean;
  /** By concept: the square root of its share of the story's terms. All are 0 if the story tells of no harm. */
  strengths: number[];
}

/** Doubt is enough to keep a story from being a surprise, but not to take the surprises from its own page. */
export type Sensitivity = "none" | "possible" | "clear";

export interface Fit {
  weights: Record<Concept, number>;
  thresholds: { possible: number; clear: number };
}

/** A shorter story counts as this long, so that one word in a brief does not decide. */
const SHORTEST = 100;
/** A word in the headline counts as this share of the story. */
const HEADLINE_SHARE = 0.02;
/** A concept counts up to this share, so that it takes two to mark a story: "death" alone may be a tax or an obituary. */
const GREATEST_SHARE = 0.04;
/** Without one of these, police and crashes are the ordinary news of courts and markets. */
const HARM: readonly Concept[] = [...OUTRIGHT, "killing", "dying", "atrocity", "mistreatment"];
const HARM_AT = HARM.map((concept) => CONCEPTS.indexOf(concept));
const OUTRIGHT_AT = [...OUTRIGHT.map((concept) => CONCEPTS.indexOf(concept)), CONCEPTS.length];
const NO_EVIDENCE: Evidence = { outright: false, strengths: CONCEPTS.map(() => 0) };

/** Gives a reader of the evidence in a collection's stories, or in one draft, whose new words are numbered apart. */
export function evidenceReader(
  collection: Collection,
  { added, removed }: WordChanges,
  draft?: IndexedStory,
): (story: IndexedStory) => Evidence {
  const { language } = collection.model;
  const read = (list: readonly string[]) => list.flatMap((words) => sensitiveEntry(words, collection, draft) ?? []);
  const keyOf = ({ terms }: Bag) => terms.join();
  // Forms with one stem are one entry: it counts once, and taking one form off the list takes off all.
  const seen = new Set(read(removed).map(keyOf));
  const unseen = (entries: Bag[]) => entries.filter((entry) => !seen.has(keyOf(entry)) && seen.add(keyOf(entry)));
  const groups = CONCEPTS.map((concept) => unseen(read(defaultSensitiveWords(language, [concept]))));
  const outrightKeys = new Set(OUTRIGHT_AT.flatMap((at) => groups[at] ?? []).map(keyOf));
  const count = mentionCounter([...groups, read(added).filter((entry) => !outrightKeys.has(keyOf(entry)))]);

  return (story) => {
    const { bag } = story;
    const inText = count(bag);
    if (inText[CONCEPTS.length] === 0 && sumAt(inText, HARM_AT) === 0) return NO_EVIDENCE;
    const inHeadline = count(story.headline);
    const length = lengthOf(bag);
    return {
      outright: isCentral(sumAt(inText, OUTRIGHT_AT), sumAt(inHeadline, OUTRIGHT_AT), length),
      strengths: CONCEPTS.map((_, at) =>
        Math.sqrt(Math.min(inText[at] / Math.max(length, SHORTEST) + HEADLINE_SHARE * inHeadline[at], GREATEST_SHARE)),
      ),
    };
  };
}

export function sensitivityOf({ outright, strengths }: Evidence, { weights, thresholds }: Fit = FITTED): Sensitivity {
  const score = CONCEPTS.reduce((sum, concept, at) => sum + weights[concept] * strengths[at], 0);
  if (outright || score >= thresholds.clear) return "clear";
  return score >= thresholds.possible ? "possible" : "none";
}

function sumAt(counts: number[], places: number[]): number {
  return places.reduce((sum, at) => sum + counts[at], 0);
}

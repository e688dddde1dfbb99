import type { Sense } from "../gazetteer/place-entry.ts";
import type { Cues } from "./cues.ts";
import type { NameSpan } from "./spans.ts";

export const STORY_PARTS = ["title", "dateline", "text"] as const;
export type StoryPart = (typeof STORY_PARTS)[number];

/** A span that may name a place. */
export interface Mention extends Cues {
  field: StoryPart;
  span: NameSpan;
  /** The meanings that its spelling, its language and its qualifier leave open. */
  senses: Sense[];
  /** It is one half of "Paris, Texas". */
  pairing: "qualified" | "qualifier" | null;
  isDateline: boolean;
  /** Its capital says nothing, because every word around it has one. */
  isHeadline: boolean;
  /** It is part of a person's name. */
  isPersonal: boolean;
}

export function hasSenses({ senses }: Mention): boolean {
  return senses.length > 0;
}

import type { PickKind } from "../rankers/ranker.ts";

/** The sentences that a reason can be. docs/related.md gives the evidence that each needs. */
export const REASON_FORMS = [
  "subject",
  "time",
  "country",
  "opinion",
  "angle",
  "quote",
  "mention",
  "topic",
  "plain",
  "pinned",
] as const;

export type ReasonForm = (typeof REASON_FORMS)[number];

/** How long after the source a pick was published. It is negative for an older pick. */
export interface TimeGap {
  count: number;
  unit: "week" | "month" | "year";
}

/** Why a story was picked, as data. Its words are the stories' own or an editor's. */
export interface RelatedReason {
  kind: PickKind;
  form: ReasonForm;
  /** Names and noun phrases that are in both the pick and the story being read. */
  shared: string[];
  /** What else the pick is about. */
  angles: string[];
  /** The stable ids of the topics behind those angles. */
  topics: number[];
  /** A sentence of the pick that shows the link. */
  quote?: string;
  gap?: TimeGap;
  /** The ISO code of the country that the pick is set in, where the story being read is set in another. */
  country?: string;
  section?: string;
}

/** Whether the sentence, or its quotation, has what is in `shared`. */
export function namesSubject({ form, shared }: RelatedReason): boolean {
  return shared.length > 0 && form !== "topic" && form !== "plain" && form !== "pinned";
}

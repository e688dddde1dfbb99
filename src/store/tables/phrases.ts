export interface PhraseTables {
  /** `phrases` is what `packPhrases` makes. */
  phrases: { storyId: string; phrases: string };
}

/** Every message, in ICU MessageFormat. The other catalogues have the same keys. */
export const en = {
  "related.pinned": "Chosen by the editors.",

  "note.sensitive": "This story is sensitive, so its picks are plainly related ones.",
  "note.untrained": "Its language has not been trained on yet, so its picks are fewer and rougher.",
  "note.noWords": "This story has no words to go by.",
  "note.unrelated":
    "No {picks, plural, =0 {other} other {further}} story is related closely enough without being a copy.",
  "note.filtered":
    "No {picks, plural, =0 {other} other {further}} story can be offered: rules and filters leave out {count, plural, one {# related story} other {# related stories}}.",
};

export type MessageKey = keyof typeof en;
export type Catalogue = Record<MessageKey, string>;

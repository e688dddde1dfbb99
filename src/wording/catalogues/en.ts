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
  "note.noPlaces": "No story is about a place that Byway knows.",
  "note.noneInReach": "No story is about a place within {km, number} km.",
  "note.fewNearby":
    "No {picks, plural, =0 {} other {further }}story{hasReach, select, yes { within {km, number} km} other {}} {wanted, select, event {tells of an event at a place} area {is about an area that holds this place} unusual {stands out from its area’s usual topics} other {is about a place}}.",
  "note.leftOut": "Rules and filters leave some stories out.",

  "heading.surprising": "You didn’t expect this",
  "heading.plain": "Related stories",
  "heading.nearby": "Unusual around here",
  "invitation.button": "Show stories near me",
  "invitation.noStories": "No stories were found near you.",
  "invitation.noPosition": "Your browser did not give your position.",

  "feed.unexpected": "Unexpected stories",
  "feed.nearby": "Stories around {place}",
  "feed.subjects": "Topics: {subjects}.",
};

export type MessageKey = keyof typeof en;
export type Catalogue = Record<MessageKey, string>;

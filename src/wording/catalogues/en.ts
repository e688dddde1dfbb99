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

  "nearby.subject":
    "{setting, select, about {A story from {place} about {subject}.} dateline {A report from {place} on {subject}.} mention {A story about {subject} that mentions {place}.} other {A story about {subject}.}}",
  "nearby.subjectAgain":
    "{setting, select, about {From {place}, a story about {subject}.} dateline {On {subject}, reported from {place}.} mention {{place} comes up in this story about {subject}.} other {This one is about {subject}.}}",
  "nearby.usual": "Stories from around {place} are often about {usual}; this one is about {subject}.",
  "nearby.place":
    "{setting, select, about {A story from {place}.} dateline {Reported from {place}.} other {This story mentions {place}.}}",
  "nearby.placeLabel": "{setting, select, about {Location} other {Place mentioned}}: {place}.",
  "nearby.distance": "{place} ({km, number} km away)",
  "nearby.distanceFrom": "{place} ({km, number} km from {from})",
  "nearby.topic": "Topic: {subject}.",
  "nearby.month": "Published in {date, date, ::yMMMM}.",
  "nearby.day": "Published on {date, date, long}.",
  "nearby.length": "Reading time: about {minutes, plural, one {a minute} other {# minutes}}.",
};

export type MessageKey = keyof typeof en;
export type Catalogue = Record<MessageKey, string>;

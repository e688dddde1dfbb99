/** Every message, in ICU MessageFormat. The other catalogues have the same keys. */
export const en = {
  "related.pinned": "Chosen by the editors.",
  "related.more": "More on {subject}.",
  "related.subjectLabel": "{count, plural, one {Shared subject} other {Shared subjects}}: {subject}.",
  "related.mention": "Both stories mention {subject}.",
  "related.mentionLabel": "Both stories mention {subject}.",
  "related.theme": "Both stories touch on {subject}.",
  "related.themeAndName": "Both stories touch on {subject} and mention {name}.",
  "related.time": "More on {subject}, published {when}.",
  "related.timeLabel": "Also mentions {subject}, {when}.",
  "related.timeMention": "Also mentions {subject}, {when}.",
  "related.later": "{span} later",
  "related.earlier": "{span} earlier",
  "related.weeks":
    "{count, plural, =2 {two weeks} =3 {three weeks} =4 {four weeks} =5 {five weeks} =6 {six weeks} =7 {seven weeks} =8 {eight weeks} =9 {nine weeks} other {# weeks}}",
  "related.months":
    "{count, plural, =2 {two months} =3 {three months} =4 {four months} =5 {five months} =6 {six months} =7 {seven months} =8 {eight months} =9 {nine months} other {# months}}",
  "related.years":
    "{count, plural, =2 {two years} =3 {three years} =4 {four years} =5 {five years} =6 {six years} =7 {seven years} =8 {eight years} =9 {nine years} other {# years}}",
  "related.elsewhere": "{subject} again, this time in {country}.",
  "related.elsewhereLabel": "Shared subject: {subject}. Country: {country}.",
  "related.opinion": "An opinion piece on {subject}.",
  "related.angle": "Also mentions {subject}, with a focus on {angle}.",
  "related.mix": "Also mentions {subject}, along with {angle}.",
  "related.angleLabel": "Also mentions {subject}, along with {angle}.",
  "related.quote": "From the story: “{quote}”",
  "related.quoteOn": "More on {subject}: “{quote}”",
  "related.quoteMention": "Also mentions {subject}: “{quote}”",
  "related.quoteLabel": "Also mentions {subject}: “{quote}”",
  "related.topic": "A story on {topic}.",
  "related.related": "You may also like this story.",
  "related.another": "A related story.",
  "related.suggestion": "One more to read.",
  "related.definite": "the {subject}",
  "related.sectionAndMonth": "From the {section} section, {date, date, ::yMMMM}.",
  "related.section": "From the {section} section.",
  "related.sectionAgain": "Filed under {section}.",
  "related.month": "Published in {date, date, ::yMMMM}.",
  "related.day": "Published on {date, date, long}.",
  "related.length": "About {minutes, plural, one {a minute} other {# minutes}} to read.",
  "related.further": "Further reading.",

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
    "No {picks, plural, =0 {} other {further }}story{hasReach, select, yes { within {km, number} km} other {}} {wanted, select, event {tells of an event at a place} area {is about an area that holds this place} suitable {is both clearly local and worth a look} unusual {stands out from its area’s usual topics} other {is about a place}}.",
  "note.leftOut": "Rules and filters leave some stories out.",

  "heading.surprising": "You didn’t expect this",
  "heading.plain": "Related stories",
  "heading.latest": "Latest stories",
  "heading.week": "Unexpected this week",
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
  "nearby.quote": "{setting, select, mention {A mention of} other {From}} {place}: “{quote}”",
  "nearby.placeAgain":
    "{setting, select, about {This one is from {place}.} dateline {A report from {place}.} other {{place} comes up in this story.}}",
};

export type MessageKey = keyof typeof en;
export type Catalogue = Record<MessageKey, string>;

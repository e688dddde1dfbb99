import type { Catalogue } from "./en.ts";

export const de: Catalogue = {
  "related.pinned": "Von der Redaktion ausgewählt.",
  "related.more": "Mehr über {subject}.",
  "related.subjectLabel": "{count, plural, one {Gemeinsames Thema} other {Gemeinsame Themen}}: {subject}.",
  "related.mention": "Beide Artikel erwähnen {subject}.",
  "related.mentionLabel": "{count, plural, one {Stichwort} other {Stichwörter}} in beiden Artikeln: {subject}.",
  "related.theme": "In beiden Artikeln geht es auch um {subject}.",
  "related.themeAndName": "Beide Artikel streifen {subject} und erwähnen {name}.",
  "related.time": "Mehr über {subject}, {when} erschienen.",
  "related.timeLabel":
    "{count, plural, one {Stichwort} other {Stichwörter}} in beiden Artikeln: {subject}. Dieser erschien {when}.",
  "related.timeMention": "Erwähnt ebenfalls {subject}, {when}.",
  "related.later": "{span} später",
  "related.earlier": "{span} zuvor",
  "related.weeks": "{count} Wochen",
  "related.months": "{count} Monate",
  "related.years": "{count} Jahre",
  "related.elsewhere": "Auch hier geht es um {subject}. Schauplatz diesmal: {country}.",
  "related.elsewhereLabel": "Gemeinsames Thema: {subject}. Schauplatz diesmal: {country}.",
  "related.opinion": "Ein Kommentar über {subject}.",
  "related.angle": "Erwähnt ebenfalls {subject}, diesmal mit Blick auf {angle}.",
  "related.mix": "Erwähnt ebenfalls {subject}, außerdem {angle}.",
  "related.angleLabel": "Stichwort in beiden Artikeln: {subject}. Außerdem erwähnt: {angle}.",
  "related.quote": "Aus dem Artikel: „{quote}“",
  "related.quoteOn": "Mehr über {subject}: „{quote}“",
  "related.quoteMention": "Erwähnt ebenfalls {subject}: „{quote}“",
  "related.quoteLabel": "Stichwort {subject}: „{quote}“",
  "related.topic": "Thema: {topic}.",
  "related.related": "Das könnte Sie auch interessieren.",
  "related.another": "Ein verwandter Artikel.",
  "related.suggestion": "Noch ein Lesetipp.",
  "related.definite": "{subject}",
  "related.sectionAndMonth": "Aus dem Ressort {section}, {date, date, ::yMMMM}.",
  "related.section": "Aus dem Ressort {section}.",
  "related.sectionAgain": "Mehr aus dem Ressort {section}.",
  "related.month": "Erschienen im {date, date, ::yMMMM}.",
  "related.day": "Erschienen am {date, date, long}.",
  "related.length": "Lesezeit: etwa {minutes, plural, one {eine Minute} other {# Minuten}}.",
  "related.further": "Zum Weiterlesen.",

  "note.sensitive": "Das Thema ist sensibel, daher erscheinen nur eng verwandte Artikel.",
  "note.untrained": "Das Modell kennt diese Sprache noch nicht, daher gibt es weniger und ungenauere Empfehlungen.",
  "note.noWords": "Dieser Artikel enthält keinen auswertbaren Text.",
  "note.unrelated":
    "Kein {picks, plural, =0 {anderer} other {weiterer}} Artikel ist eng genug verwandt, ohne eine Kopie zu sein.",
  "note.filtered":
    "Es gibt keine {picks, plural, =0 {} other {weiteren }}Empfehlungen: Regeln und Filter schließen {count, plural, one {einen verwandten Artikel} other {# verwandte Artikel}} aus.",
  "note.noPlaces": "Kein Artikel handelt von einem Ort, den Byway kennt.",
  "note.noneInReach": "Kein Artikel handelt von einem Ort im Umkreis von {km, number}\u00a0km.",
  "note.fewNearby":
    "Kein {picks, plural, =0 {} other {weiterer }}Artikel{hasReach, select, yes { im Umkreis von {km, number}\u00a0km} other {}} {wanted, select, event {berichtet von einem Ereignis vor Ort} area {handelt von einer Region, in der dieser Ort liegt} suitable {ist eindeutig von hier und zugleich lesenswert} unusual {hebt sich von den üblichen Themen seiner Gegend ab} other {handelt von einem Ort}}.",
  "note.leftOut": "Regeln und Filter schließen einige Artikel aus.",

  "heading.surprising": "Damit haben Sie nicht gerechnet",
  "heading.plain": "Mehr zum Thema",
  "heading.latest": "Neueste Artikel",
  "heading.week": "Überraschendes der Woche",
  "heading.nearby": "Ungewöhnliches aus der Gegend",
  "invitation.button": "Artikel aus meiner Nähe anzeigen",
  "invitation.noStories": "In Ihrer Nähe wurden keine Artikel gefunden.",
  "invitation.noPosition": "Ihr Browser hat Ihren Standort nicht übermittelt.",

  "feed.unexpected": "Unerwartete Artikel",
  "feed.nearby": "Aus der Umgebung: {place}",
  "feed.subjects": "Themen: {subjects}.",

  "nearby.subject":
    "{setting, select, about {Aus {place}. Thema: {subject}.} dateline {Ein Bericht aus {place}. Thema: {subject}.} mention {Thema: {subject}. Erwähnt wird auch {place}.} other {Thema: {subject}.}}",
  "nearby.subjectAgain":
    "{setting, select, about {Schauplatz: {place}. Thema: {subject}.} dateline {Ein Bericht aus {place}. Thema: {subject}.} mention {{place} kommt in diesem Artikel vor. Thema: {subject}.} other {Thema: {subject}.}}",
  "nearby.usual": "Häufig in den Artikeln aus {place} und Umgebung: {usual}. Diesmal: {subject}.",
  "nearby.place":
    "{setting, select, about {Ein Artikel aus {place}.} dateline {Ein Bericht aus {place}.} other {Der Artikel erwähnt {place}.}}",
  "nearby.placeLabel": "{setting, select, about {Schauplatz} other {Erwähnt}}: {place}.",
  "nearby.distance": "{place} ({km, number}\u00a0km entfernt)",
  "nearby.distanceFrom": "{place} ({km, number}\u00a0km von {from} entfernt)",
  "nearby.topic": "Thema: {subject}.",
  "nearby.quote": "{setting, select, mention {Erwähnt wird} other {Aus}} {place}: „{quote}“",
  "nearby.placeAgain":
    "{setting, select, about {Aus {place}.} dateline {Ein Bericht aus {place}.} other {{place} kommt in diesem Artikel vor.}}",
};

import type { Catalogue } from "./en.ts";

/** A colon takes a no-break space before it. */
export const fr: Catalogue = {
  "related.pinned": "Le choix de la rédaction.",
  "related.more": "Plus d’informations sur {subject}.",
  "related.subjectLabel": "{count, plural, one {Sujet commun} other {Sujets communs}}\u00a0: {subject}.",
  "related.mention": "Les deux articles mentionnent {subject}.",
  "related.mentionLabel":
    "{count, plural, one {Mot-clé commun} other {Mots-clés communs}} aux deux articles\u00a0: {subject}.",
  "related.theme": "Les deux articles évoquent {subject}.",
  "related.themeAndName": "Les deux articles évoquent {subject} et mentionnent {name}.",
  "related.time": "Un autre article sur {subject}, publié {when}.",
  "related.timeLabel":
    "{count, plural, one {Mot-clé commun} other {Mots-clés communs}}\u00a0: {subject}. Cet article a paru {when}.",
  "related.timeMention": "Mentionne aussi {subject}, {when}.",
  "related.later": "{span} plus tard",
  "related.earlier": "{span} plus tôt",
  "related.weeks": "{count} semaines",
  "related.months": "{count} mois",
  "related.years": "{count} ans",
  "related.elsewhere": "Un autre article sur {subject}, dans un autre pays\u00a0: {country}.",
  "related.elsewhereLabel": "Sujet commun\u00a0: {subject}. Autre pays\u00a0: {country}.",
  "related.opinion": "Un point de vue sur {subject}.",
  "related.angle": "Mentionne aussi {subject}, dans un article sur {angle}.",
  "related.mix": "Mentionne aussi {subject} et évoque {angle}.",
  "related.angleLabel": "Mot-clé commun\u00a0: {subject}. Autre mot-clé\u00a0: {angle}.",
  "related.quote": "Extrait\u00a0: «\u00a0{quote}\u00a0»",
  "related.quoteOn": "Sur {subject}\u00a0: «\u00a0{quote}\u00a0»",
  "related.quoteMention": "Mentionne aussi {subject}\u00a0: «\u00a0{quote}\u00a0»",
  "related.quoteLabel": "Mot-clé commun\u00a0: {subject}. Extrait\u00a0: «\u00a0{quote}\u00a0»",
  "related.topic": "Sujet\u00a0: {topic}.",
  "related.related": "Cet article peut aussi vous intéresser.",
  "related.another": "Un article lié.",
  "related.suggestion": "Une autre suggestion de lecture.",
  "related.definite": "{subject}",
  "related.sectionAndMonth": "Rubrique {section}, {date, date, ::yMMMM}.",
  "related.section": "Dans la rubrique {section}.",
  "related.sectionAgain": "À lire aussi dans la rubrique {section}.",
  "related.month": "Publié en {date, date, ::yMMMM}.",
  "related.day": "Publié le {date, date, long}.",
  "related.length": "Environ {minutes, plural, one {une minute} other {# minutes}} de lecture.",
  "related.further": "À lire aussi.",

  "note.sensitive": "Le sujet étant sensible, seuls des articles directement liés sont proposés.",
  "note.untrained":
    "Le modèle ne connaît pas encore cette langue\u00a0: les suggestions sont plus rares et moins précises.",
  "note.noWords": "Cet article ne contient aucun texte exploitable.",
  "note.unrelated": "Aucun autre article n’est assez proche sans être une copie.",
  "note.filtered":
    "Aucun autre article ne peut être proposé\u00a0: les règles et les filtres écartent {count, plural, one {# article lié} other {# articles liés}}.",
  "note.noPlaces": "Aucun article ne porte sur un lieu connu de Byway.",
  "note.noneInReach": "Aucun article ne porte sur un lieu situé dans un rayon de {km, number}\u00a0km.",
  "note.fewNearby":
    "Aucun {picks, plural, =0 {} other {autre }}article{hasReach, select, yes { dans un rayon de {km, number}\u00a0km} other {}} ne {wanted, select, event {relate un événement local} area {porte sur une région où se trouve ce lieu} suitable {semble à la fois local et digne d’intérêt} unusual {se démarque des sujets habituels de sa région} other {porte sur un lieu}}.",
  "note.leftOut": "Les règles et les filtres écartent certains articles.",

  "heading.surprising": "Vous ne vous y attendiez pas",
  "heading.plain": "Sur le même sujet",
  "heading.latest": "Derniers articles",
  "heading.week": "L’inattendu de la semaine",
  "heading.nearby": "Insolite dans les environs",
  "invitation.button": "Voir les articles autour de moi",
  "invitation.noStories": "Aucun article n’a été trouvé à proximité.",
  "invitation.noPosition": "Votre navigateur n’a pas transmis votre position.",

  "feed.unexpected": "Articles inattendus",
  "feed.nearby": "Dans les environs\u00a0: {place}",
  "feed.subjects": "Thèmes\u00a0: {subjects}.",

  "nearby.subject":
    "{setting, select, about {Lieu\u00a0: {place}. Sujet\u00a0: {subject}.} dateline {Sujet\u00a0: {subject}. Depuis {place}.} mention {Sujet\u00a0: {subject}. Lieu cité\u00a0: {place}.} other {Sujet\u00a0: {subject}.}}",
  "nearby.subjectAgain":
    "{setting, select, about {Sujet\u00a0: {subject}. Lieu\u00a0: {place}.} dateline {Sujet\u00a0: {subject}. Depuis {place}.} mention {Lieu cité\u00a0: {place}. Sujet\u00a0: {subject}.} other {Sujet\u00a0: {subject}.}}",
  "nearby.usual": "{place} et ses environs. Thème fréquent des articles\u00a0: {usual}. Cette fois\u00a0: {subject}.",
  "nearby.place":
    "{setting, select, about {Lieu\u00a0: {place}.} dateline {Depuis {place}.} other {Lieu cité\u00a0: {place}.}}",
  "nearby.placeLabel": "{setting, select, about {Lieu} other {Lieu cité}}\u00a0: {place}.",
  "nearby.distance": "{place} (à {km, number}\u00a0km)",
  "nearby.distanceFrom": "{place} (distance depuis {from}\u00a0: {km, number}\u00a0km)",
  "nearby.topic": "Sujet\u00a0: {subject}.",
  "nearby.quote": "{setting, select, mention {Lieu cité\u00a0: {place}.} other {{place}\u00a0:}} «\u00a0{quote}\u00a0»",
  "nearby.placeAgain":
    "{setting, select, about {Lieu concerné\u00a0: {place}.} dateline {Depuis {place}.} other {Lieu évoqué\u00a0: {place}.}}",
};

import type { Catalogue } from "./en.ts";

export const es: Catalogue = {
  "related.pinned": "Selección de la redacción.",
  "related.more": "Más sobre {subject}.",
  "related.subjectLabel": "{count, plural, one {Tema en común} other {Temas en común}}: {subject}.",
  "related.mention": "Palabra clave en común se habla de {subject}.",
  "related.mentionLabel": "{count, plural, one {Palabra clave} other {Palabras clave}} en común: {subject}.",
  "related.theme": "Ambos artículos abordan {subject}.",
  "related.time": "Más sobre {subject}, en una noticia publicada {when}.",
  "related.timeLabel":
    "{count, plural, one {Palabra clave} other {Palabras clave}} en común: {subject}. Esta noticia se publicó {when}.",
  "related.timeMention": "También se habla de {subject}, {when}.",
  "related.later": "{span} después",
  "related.earlier": "{span} antes",
  "related.weeks": "{count} semanas",
  "related.months": "{count} meses",
  "related.years": "{count} años",
  "related.elsewhere": "De nuevo {subject}, esta vez en {country}.",
  "related.elsewhereLabel": "Tema común: {subject}. Otro país: {country}.",
  "related.opinion": "Una opinión sobre {subject}.",
  "related.angle": "También se habla de {subject}, en una noticia sobre {angle}.",
  "related.mix": "También se habla de {subject}, además de {angle}.",
  "related.angleLabel": "En ambas noticias: {subject}. Otro tema: {angle}.",
  "related.quote": "De la noticia: «{quote}»",
  "related.quoteOn": "Más sobre {subject}: «{quote}»",
  "related.quoteMention": "También se habla de {subject}: «{quote}»",
  "related.quoteLabel": "{subject}: «{quote}»",
  "related.topic": "Tema: {topic}.",
  "related.related": "También puede interesarle.",
  "related.another": "Una noticia relacionada.",
  "related.definite": "{subject}",
  "related.sectionAndMonth": "De la sección {section}, {date, date, ::yMMMM}.",
  "related.section": "De la sección {section}.",
  "related.sectionAgain": "Más de la sección {section}.",
  "related.month": "Publicado en {date, date, ::yMMMM}.",
  "related.day": "Publicado el {date, date, long}.",
  "related.length": "{minutes, plural, one {Un minuto} other {# minutos}} de lectura.",
  "related.further": "Para seguir leyendo.",

  "note.sensitive": "El tema es delicado, así que solo se ofrecen artículos directamente relacionados.",
  "note.untrained": "El modelo aún no conoce este idioma, así que hay menos sugerencias y son menos precisas.",
  "note.noWords": "Este artículo no tiene texto en el que basarse.",
  "note.unrelated": "Ningún otro artículo guarda suficiente relación sin ser una copia.",
  "note.filtered":
    "No se puede ofrecer ningún otro artículo: las reglas y los filtros excluyen {count, plural, one {# artículo relacionado} other {# artículos relacionados}}.",
  "note.noPlaces": "Ningún artículo trata de un lugar que Byway conozca.",
  "note.noneInReach": "Ningún artículo trata de un lugar en un radio de {km, number}\u00a0km.",
  "note.fewNearby":
    "Ningún {picks, plural, =0 {} other {otro }}artículo{hasReach, select, yes { en un radio de {km, number}\u00a0km} other {}} {wanted, select, event {informa de un acontecimiento local} area {trata de una región que incluya este lugar} suitable {es a la vez claramente local y de interés} unusual {se aparta de los temas habituales de su zona} other {trata de un lugar}}.",
  "note.leftOut": "Las reglas y los filtros excluyen algunos artículos.",

  "heading.surprising": "Esto no se lo esperaba",
  "heading.plain": "Artículos relacionados",
  "heading.nearby": "Lo insólito de la zona",
  "invitation.button": "Ver artículos cerca de mí",
  "invitation.noStories": "No se han encontrado artículos cerca de usted.",
  "invitation.noPosition": "Su navegador no ha facilitado su ubicación.",

  "feed.unexpected": "Artículos inesperados",
  "feed.nearby": "En los alrededores: {place}",
  "feed.subjects": "Temas: {subjects}.",

  "nearby.subject":
    "{setting, select, about {Desde {place}. Tema: {subject}.} dateline {Una información desde {place}. Tema: {subject}.} mention {Tema: {subject}. Se menciona {place}.} other {Tema: {subject}.}}",
  "nearby.subjectAgain":
    "{setting, select, about {Lugar: {place}. Tema: {subject}.} dateline {Desde {place}. Tema: {subject}.} mention {{place} aparece en este artículo. Tema: {subject}.} other {Tema: {subject}.}}",
  "nearby.usual": "Habitual en {place} y sus alrededores: {usual}. Esta vez: {subject}.",
  "nearby.place":
    "{setting, select, about {Desde {place}.} dateline {Una información desde {place}.} other {El artículo menciona {place}.}}",
  "nearby.placeLabel": "{setting, select, about {Lugar} other {Lugar mencionado}}: {place}.",
  "nearby.distance": "{place} (a {km, number}\u00a0km)",
  "nearby.distanceFrom": "{place} (a {km, number}\u00a0km de {from})",
  "nearby.topic": "Tema: {subject}.",
  "nearby.quote": "{setting, select, mention {Se menciona} other {Desde}} {place}: «{quote}»",
  "nearby.placeAgain":
    "{setting, select, about {Lugar: {place}.} dateline {Una crónica desde {place}.} other {{place} aparece en este artículo.}}",
};

import type { Catalogue } from "./en.ts";

/** A colon takes a no-break space before it. */
export const fr: Catalogue = {
  "related.pinned": "Le choix de la rédaction.",

  "note.sensitive": "Le sujet étant sensible, seuls des articles directement liés sont proposés.",
  "note.untrained":
    "Le modèle ne connaît pas encore cette langue\u00a0: les suggestions sont plus rares et moins précises.",
  "note.noWords": "Cet article ne contient aucun texte exploitable.",
  "note.unrelated": "Aucun autre article n’est assez proche sans être une copie.",
  "note.filtered":
    "Aucun autre article ne peut être proposé\u00a0: les règles et les filtres écartent {count, plural, one {# article lié} other {# articles liés}}.",
};

import type { Catalogue } from "./en.ts";

export const de: Catalogue = {
  "related.pinned": "Von der Redaktion ausgewählt.",

  "note.sensitive": "Das Thema ist sensibel, daher erscheinen nur eng verwandte Artikel.",
  "note.untrained": "Das Modell kennt diese Sprache noch nicht, daher gibt es weniger und ungenauere Empfehlungen.",
  "note.noWords": "Dieser Artikel enthält keinen auswertbaren Text.",
  "note.unrelated":
    "Kein {picks, plural, =0 {anderer} other {weiterer}} Artikel ist eng genug verwandt, ohne eine Kopie zu sein.",
  "note.filtered":
    "Es gibt keine {picks, plural, =0 {} other {weiteren }}Empfehlungen: Regeln und Filter schließen {count, plural, one {einen verwandten Artikel} other {# verwandte Artikel}} aus.",
};

import type { Catalogue } from "./en.ts";

export const es: Catalogue = {
  "related.pinned": "Selección de la redacción.",

  "note.sensitive": "El tema es delicado, así que solo se ofrecen artículos directamente relacionados.",
  "note.untrained": "El modelo aún no conoce este idioma, así que hay menos sugerencias y son menos precisas.",
  "note.noWords": "Este artículo no tiene texto en el que basarse.",
  "note.unrelated": "Ningún otro artículo guarda suficiente relación sin ser una copia.",
  "note.filtered":
    "No se puede ofrecer ningún otro artículo: las reglas y los filtros excluyen {count, plural, one {# artículo relacionado} other {# artículos relacionados}}.",
};

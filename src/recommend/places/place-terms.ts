import type { Place } from "../../core/place.ts";
import type { Gazetteer } from "../../geo/gazetteer/gazetteer.ts";
import { termsOf } from "../../text/document.ts";
import { tokenise } from "../../text/tokenised-text.ts";
import type { Collection } from "../corpus/collection.ts";

const hashes = new WeakMap<Collection, WeakMap<Place, number[]>>();

/** The terms in the names of places and of the areas around them. They say where a story is, not what it is about. */
export function placeTerms(gazetteer: Gazetteer, collection: Collection, places: readonly Place[]): Set<number> {
  const known = hashes.get(collection) ?? new WeakMap<Place, number[]>();
  hashes.set(collection, known);
  const terms = new Set<number>();
  for (const place of new Set(places.flatMap((place) => [place, ...gazetteer.parents(place)]))) {
    const inNames = known.get(place) ?? hashesOfNames(gazetteer, collection, place);
    known.set(place, inNames);
    for (const hash of inNames) terms.add(collection.termNumber(hash));
  }
  return terms;
}

/** In English, a town's other names are only foreign spellings and nicknames. */
function hashesOfNames(gazetteer: Gazetteer, collection: Collection, place: Place): number[] {
  const names = place.kind === "city" && collection.model.language === "en" ? [place.name] : gazetteer.names(place);
  const { words, lexicon } = collection.read(tokenise([names.join(", ")]));
  return termsOf(words, lexicon);
}

import { distance } from "fastest-levenshtein";
import { nameKey } from "../gazetteer/name-key.ts";
import type { PlaceEntry } from "../gazetteer/place-entry.ts";

const GENERIC_WORDS = /\b(?:a[dlnrst]|ash|region|governorate|province|muhafazat|strip|city)\b| /g;

const answers = new WeakMap<PlaceEntry, boolean>();

/** The region around a town, if it has the town's name in some spelling: Jazan Region for Jizan. */
export function regionNamedAfter(town: PlaceEntry): PlaceEntry | null {
  const { place, region } = town;
  if (place.kind !== "city" || region === null) return null;
  const isNamedAfter = answers.get(town) ?? isSpeltAlike(place.name, region.place.name);
  answers.set(town, isNamedAfter);
  return isNamedAfter ? region : null;
}

function isSpeltAlike(town: string, region: string): boolean {
  const [first, second] = [town, region].map((name) => nameKey(name).replace(GENERIC_WORDS, ""));
  return distance(first, second) <= first.length / 4;
}

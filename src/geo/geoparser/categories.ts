import { holds, type PlaceEntry } from "../gazetteer/place-entry.ts";
import type { ResolvedName } from "./resolve.ts";
import type { TermLookup } from "./terms.ts";

interface Context {
  language: string;
  resolved: ResolvedName[];
  dictionary: TermLookup;
}

const MOST_CATEGORIES = 20;
/** In characters. A longer tag names an event or an organisation. */
const LONGEST = 40;
const DESK = /[ _-]news$/i;

/** The countries that a story is filed under: "Portugal", or "uk-news". A town's name as a tag is too often a club's. */
export function countriesIn(categories: readonly string[], { language, resolved, dictionary }: Context): PlaceEntry[] {
  return categories.slice(0, MOST_CATEGORIES).flatMap((category) => {
    if (category.length > LONGEST) return [];
    const { senses, flags } = dictionary(category.replace(DESK, ""));
    // "Georgia" is also a state, and "Turkey" a bird, so the story must bear them out.
    const isClear = (flags === 0 || DESK.test(category)) && !senses.some(({ entry }) => entry.place.kind === "region");
    return senses
      .filter(({ entry, role }) => entry.place.kind === "country" && ["name", "abbreviation", language].includes(role))
      .map(({ entry }) => entry)
      .filter((country) => isClear || resolved.some(({ entry }) => holds(country, entry)));
  });
}

import { shuffled } from "../../../math/random.ts";
import { compareText } from "../../../math/sorted.ts";
import type { Strategy } from "./strategy.ts";

/**
 * Geographical hierarchy (GH in the paper): random stories about an area that the reader is in. Areas larger than a
 * country come last.
 */
export const hierarchy: Strategy = {
  wanted: "area",
  *pick({ position, locations, eligible, random }) {
    const areas = locations.filter((location) => position.isWithin(location)).sort((a, b) => compareText(a.key, b.key));
    for (const isDomestic of [true, false]) {
      const links = areas.filter(({ place }) => (place.country !== null) === isDomestic).flatMap((area) => area.links);
      yield* eligible(shuffled(links, random));
    }
  },
};

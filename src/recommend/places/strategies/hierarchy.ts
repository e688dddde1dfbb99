import { shuffled } from "../../../math/random.ts";
import { compareText } from "../../../math/sorted.ts";
import type { Strategy } from "./strategy.ts";

/** GH: at random, stories about an area that holds the reader. Areas larger than a country are the last resort. */
export const hierarchy: Strategy = {
  wanted: "area",
  *pick({ viewpoint, spots, eligible, random }) {
    const areas = spots.filter((spot) => viewpoint.isWithin(spot)).sort((a, b) => compareText(a.key, b.key));
    for (const isDomestic of [true, false]) {
      const ties = areas.filter(({ place }) => (place.country !== null) === isDomestic).flatMap((area) => area.ties);
      yield* eligible(shuffled(ties, random));
    }
  },
};

import { inTurns, type Strategy } from "./strategy.ts";
import { inNearestCluster, onlyUnusual } from "./unusual.ts";

/** Nearest distance with place identity (ND+PI in the paper): the closest of the stories that `unusual` draws from. */
export const unusualNearby: Strategy = {
  maxDistanceKm: 300,
  wanted: "unusual",
  *pick({ position, locations, eligible, clustering }) {
    for (const group of position.byCloseness(inNearestCluster(position, locations, clustering()))) {
      yield* inTurns(group, ({ links }) => onlyUnusual(eligible(links), clustering()));
    }
  },
};

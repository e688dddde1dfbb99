import { inTurns, type Strategy } from "./strategy.ts";

/** ND, the baseline: the stories with the closest place, whatever they say and whichever side of a border they are. */
export const nearest: Strategy = {
  wanted: "place",
  *pick({ position, locations, eligible }) {
    for (const group of position.byDistance(locations)) yield* inTurns(group, ({ links }) => eligible(links));
  },
};

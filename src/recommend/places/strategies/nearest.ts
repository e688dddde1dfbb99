import { inTurns, type Strategy } from "./strategy.ts";

/** ND, the baseline: the stories with the closest place, whatever they say and whichever side of a border they are. */
export const nearest: Strategy = {
  wanted: "place",
  *pick({ viewpoint, spots, eligible }) {
    for (const group of viewpoint.byDistance(spots)) yield* inTurns(group, ({ ties }) => eligible(ties));
  },
};

import { inTurns, type Strategy } from "./strategy.ts";

/** Nearest distance (ND, the paper's baseline): the stories with the closest place, whatever their content or country. */
export const nearest: Strategy = {
  wanted: "place",
  *pick({ position, locations, eligible }) {
    for (const group of position.byDistance(locations)) yield* inTurns(group, ({ links }) => eligible(links));
  },
};

import { inTurns, type Strategy } from "./strategy.ts";

/** EA: the closest stories that tell of an event at their place. */
export const event: Strategy = {
  wanted: "event",
  *pick({ viewpoint, spots, eligible }) {
    for (const group of viewpoint.byCloseness(spots)) {
      yield* inTurns(group, ({ ties }) => eligible(ties.filter(({ association }) => association === "event")));
    }
  },
};

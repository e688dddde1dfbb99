import { inTurns, type Strategy } from "./strategy.ts";

/** Event association (EA in the paper): the closest stories that tell of an event at their place. */
export const event: Strategy = {
  wanted: "event",
  *pick({ position, locations, eligible }) {
    for (const group of position.byCloseness(locations)) {
      yield* inTurns(group, ({ links }) => eligible(links.filter(({ association }) => association === "event")));
    }
  },
};

import type { Place } from "../../../src/core/place.ts";

/** "West Java, Indonesia" for Bandung. */
export const parentsOf = ({ name, label }: Place) =>
  label.startsWith(`${name}, `) ? label.slice(name.length + 2) : "";

export const isWide = ({ kind }: Place) => kind === "continent" || kind === "country" || kind === "region";

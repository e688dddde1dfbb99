import { BywayError } from "./errors.ts";
import { describeRange, RANGES } from "./ranges.ts";

type Option = keyof typeof RANGES;

/** `name` is for the message, where the user knows the option by another: "south" has the range of "lat". */
export function checkRange(option: Option, value: number, name: string = option): number {
  const range = RANGES[option];
  const isNumber = range.isWhole ? Number.isInteger(value) : typeof value === "number";
  if (isNumber && value >= range.least && value <= range.most) return value;
  throw new BywayError("usage", `${name} must be ${describeRange(range)}, not ${value}.`);
}

export function checkIfGiven(option: Option, value: number | undefined, name?: string): number | undefined {
  return value === undefined ? undefined : checkRange(option, value, name);
}

export function checkChoice<Choice extends string>(name: string, value: string, choices: readonly Choice[]): Choice {
  const choice = choices.find((known) => known === value);
  if (choice !== undefined) return choice;
  throw new BywayError("usage", `There is no ${name} "${value}". Choose one of ${choices.join(", ")}.`);
}

export function checkSeed(seed?: number): number {
  return checkRange("seed", seed ?? 1);
}

const DAYS_IN: Record<string, number> = { h: 1 / 24, d: 1, w: 7, m: 30, y: 365 };

/** Reads an age such as 30, "30d", "12h", "2w", "6m" or "1y". */
export function toDays(age: number | string): number {
  const [, amount, unit = "d"] =
    /^(\d+(?:\.\d+)?) ?(?:([hdwmy])|$)(?:ours?|ays?|eeks?|onths?|ears?)?$/i.exec(String(age).trim()) ?? [];
  const days = Number(amount) * DAYS_IN[unit.toLowerCase()];
  if (days > 0) return days;
  throw new BywayError("usage", `"${age}" is not an age. Give days, or a number with h, d, w, m or y, such as 6m.`);
}

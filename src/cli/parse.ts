import { InvalidArgumentError } from "commander";

/** Checks only that the text is a number. The use case checks it against `RANGES`. */
export function toNumber(text: string): number {
  if (text.trim() !== "" && Number.isFinite(Number(text))) return Number(text);
  throw new InvalidArgumentError("It must be a number.");
}

/** For an option that may be repeated. */
export function addToList(text: string, list: string[] = []): string[] {
  return [...list, text];
}

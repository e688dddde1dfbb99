import { checkChoice } from "../../core/check.ts";
import { BywayError } from "../../core/errors.ts";
import type { Listener } from "../../core/progress.ts";
import { RATER_CHOICES, type RaterChoice } from "../../study/analysis/basis.ts";
import type { StudyKind } from "../../study/study.ts";

export interface CreateOptions extends Listener {
  /** "reading" by default, or "place" if there is an `area`. */
  kind?: StudyKind;
  /** How many source stories or places. */
  sources?: number;
  /** The rankers, or in a place study the strategies. */
  rankers?: string[];
  /** Where the places of a place study lie. By default, the country that most stories are about. */
  area?: string;
  seed?: number;
  /** Earlier studies whose source stories or places are not to be used again. */
  exclude?: string[];
  /** Exclude every earlier study. */
  fresh?: boolean;
}

export function checkRaters(raters?: string): RaterChoice | undefined {
  return raters === undefined ? undefined : checkChoice("kind of rater", raters, RATER_CHOICES);
}

/** The chosen rankers or strategies, each once. */
export function checkArms<Arm extends string>(noun: string, chosen: readonly string[], known: readonly Arm[]): Arm[] {
  if (chosen.length === 0) throw new BywayError("usage", `Name at least one ${noun}: ${known.join(", ")}.`);
  return [...new Set(chosen.map((arm) => checkChoice(noun, arm, known)))];
}

/** A name stands in addresses and file names, and in lists with commas. */
export function checkName(name: string): string {
  if (/^[\p{L}\p{N}](?:[\p{L}\p{M}\p{N} ._-]{0,62}[\p{L}\p{M}\p{N}])?$/u.test(name)) return name;
  throw new BywayError(
    "usage",
    `"${name.slice(0, 80)}" cannot name a study. Use up to 64 letters and digits, with spaces, dots, hyphens or underscores between them.`,
  );
}

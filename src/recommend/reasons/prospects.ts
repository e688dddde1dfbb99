// How a copy editor is likely to rate a reason, by two logistic regressions on its subject's features.
import { weighted } from "../../math/weighted.ts";
import type { SubjectFeatures } from "./subject-features.ts";
import { FITTED } from "./weights.ts";

export interface Prospects {
  /** The probability that the reason is true and printable. */
  sound: number;
  /** The probability that it then tells something which the headlines do not. */
  useful: number;
}

/** Below this, the plain reason is the better one. */
const LEAST_SOUND = 0.86;
/** What naming a subject is worth even if the headlines show it, where being useful is worth 1. */
const WORTH_OF_NAMING = 0.3;

/** The features of a reason that also quotes a sentence on its subject. */
export function quoteFeatures({ inBothHeadlines }: SubjectFeatures) {
  return { quote: 1, quoteOnHeadlines: inBothHeadlines };
}

export function prospectsOf(features: SubjectFeatures, { quoted = false } = {}): Prospects {
  const ofQuote = (weights: typeof FITTED.sound) => (quoted ? weighted(quoteFeatures(features), weights) : 0);
  const probability = (weights: typeof FITTED.sound) =>
    1 / (1 + Math.exp(-weighted(features, weights) - ofQuote(weights)));
  return { sound: probability(FITTED.sound), useful: probability(FITTED.useful) };
}

/** A reason with two parts is sound if both are, and useful if either is. */
export function together(first: Prospects, second: Prospects): Prospects {
  return { sound: first.sound * second.sound, useful: 1 - (1 - first.useful) * (1 - second.useful) };
}

export function worthOf({ sound, useful }: Prospects): number {
  return sound < LEAST_SOUND ? 0 : sound * (WORTH_OF_NAMING + useful);
}

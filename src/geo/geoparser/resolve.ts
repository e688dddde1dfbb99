import type { PlaceEntry } from "../gazetteer/place-entry.ts";
import { affinity, GREATEST_AFFINITY, isWorldCity } from "./affinity.ts";
import type { Mention } from "./mention.ts";
import { VETO } from "./neighbours.ts";
import type { CandidateSense, Name } from "./priors.ts";

export interface ResolvedName {
  mention: Mention;
  name: Name;
  entry: PlaceEntry;
  demonym: boolean;
  /** How far its score exceeds what this mention needs. Below 0, the mention is not taken for a place. */
  margin: number;
}

/** A likely meaning of one name. It supports nearby candidates of other names, in proportion to `belief`. */
interface Anchor {
  name: Name;
  entry: PlaceEntry;
  belief: number;
}

const ROUNDS = 2;
const MOST_ANCHORS = 48;
/** The weight of the second strongest anchor, relative to the strongest. */
const CORROBORATION = 0.35;
/** How fast belief falls as a candidate's score drops below the best one's, or below the threshold. */
const SHARPNESS = 0.55;
const LEAST_BELIEF = 0.2;
/** Demonyms and great cities turn up in stories from anywhere, so they are weaker anchors. */
const LOOSE_BELIEF = 0.7;
/** A candidate this far behind the best is dropped, since no context could make up the gap. */
const HOPELESS = 5;
/** A mention that falls short by less than this may still be the story's place, if all else points to it. */
const NEAR_MISS = 6;
/** The penalty for a small place with no other place near it. Most surnames are also a small town somewhere. */
const STRAY_DOUBT = 1.3;
/** The prominence from which a place escapes that penalty. It is higher if the name is also a word or a personal name. */
const WELL_KNOWN = { ambiguous: 6, plain: 5.2 };

/**
 * Picks each name's likeliest meaning, including those that fall a little short. A candidate scores its prior plus its
 * affinity to the likely meanings of the story's other names, and the scores are refined together over a few rounds.
 */
export function resolve(names: Name[]): ResolvedName[] {
  const hopeful = names.filter(({ candidates, bar }) => candidates[0].score > bar - HOPELESS);
  for (let round = 0; round < ROUNDS && hopeful.length > 1; round++) {
    const anchors = anchorsOf(hopeful);
    for (const name of hopeful) rescore(name, anchors);
  }
  const resolved: ResolvedName[] = [];
  for (const name of hopeful) {
    const [{ entry, role }] = name.candidates;
    const margin = marginOf(name);
    for (const mention of name.mentions) {
      if (margin - mention.objection > -NEAR_MISS)
        resolved.push({ mention, name, entry, demonym: role === "demonym", margin: margin - mention.objection });
    }
  }
  return resolved;
}

/** How far the best candidate's score exceeds the threshold. */
function marginOf({ candidates: [{ entry, score, backing }], mentions, bar, backingNeeded }: Name): number {
  const wellKnown = mentions[0].span.term.flags === 0 ? WELL_KNOWN.plain : WELL_KNOWN.ambiguous;
  const isStray = backing < backingNeeded && entry.prominence < wellKnown;
  return score - bar - (isStray ? STRAY_DOUBT : 0);
}

/** The likely meanings of all names, the likeliest first. */
function anchorsOf(names: Name[]): Anchor[] {
  const anchors: Anchor[] = [];
  for (const name of names) {
    const objection = name.mentions.reduce((least, mention) => Math.min(least, mention.objection), VETO);
    const top = Math.max(name.candidates[0].score, name.bar + objection);
    for (const { entry, role, score } of name.candidates) {
      if (score < top - HOPELESS) break;
      const belief =
        Math.exp((score - top) * SHARPNESS) * (role === "demonym" || isWorldCity(entry) ? LOOSE_BELIEF : 1);
      if (belief >= LEAST_BELIEF) anchors.push({ name, entry, belief });
    }
  }
  return anchors.sort((a, b) => b.belief - a.belief).slice(0, MOST_ANCHORS);
}

function rescore(name: Name, anchors: Anchor[]): void {
  const floor = Math.max(name.candidates[0].score, name.bar) - HOPELESS;
  for (const candidate of name.candidates) {
    if (candidate.score > floor) weighAnchors(candidate, name, anchors);
  }
  if (name.candidates.length > 1) name.candidates.sort((a, b) => b.score - a.score);
}

function weighAnchors(candidate: CandidateSense, name: Name, anchors: Anchor[]): void {
  let strongest = candidate.homeBonus;
  let second = 0;
  let witness: Name | null = null;
  for (const anchor of anchors) {
    // Anchors are sorted by belief, so none of the rest can be among the two strongest.
    if (anchor.belief * GREATEST_AFFINITY <= second) break;
    if (anchor.name === name) continue;
    const support = affinity(candidate.entry, anchor.entry) * anchor.belief;
    if (anchor.name !== witness) second = Math.max(second, Math.min(support, strongest));
    if (support > strongest) {
      strongest = support;
      witness = anchor.name;
    }
  }
  candidate.backing = strongest;
  candidate.score = candidate.prior + strongest + CORROBORATION * second;
}

import { counted } from "../../core/count.ts";
import { groupBy } from "../../math/tally.ts";
import { fixed } from "../figures.ts";
import { type Comparison, LEVEL, type PairedTest } from "./compare.ts";
import type { Score } from "./scores.ts";
import { leadersFirst } from "./standings.ts";
import { pairsNeeded } from "./statistics.ts";

/** A smaller lead, in z-scores or points, is not worth a longer study. */
const NEGLIGIBLE = 0.2;
/** Fewer pairs than this say little about their own mean and spread, so a usual lead and spread stand in. */
const FEWEST_PAIRS = 5;
const USUAL_LEAD = 0.3;
/** A study that is still open needs at least this much more to be worth another look. */
const LEAST_GROWTH = 1.25;

/** The words for one kind of study. */
export interface StudyWording {
  arms: string;
  page: string;
  measure: string;
  unit: string;
  /** Of the differences between two arms on one page. */
  usualDeviation: number;
}

export interface Conclusion {
  verdict: "difference" | "no-difference" | "too-few";
  headline: string;
  details: string[];
  /** About how much more it takes to settle the open question, if there is one. */
  needed: { sources: number; ratings: number } | null;
}

interface ConclusionInput {
  /** The arms that have ratings, best first. */
  order: string[];
  comparisons: Comparison[];
  scores: Score[];
  pages: { items: unknown[] }[];
}

const quoted = (...arms: string[]) => new Intl.ListFormat("en-GB").format(arms.map((arm) => `“${arm}”`));

/** Says in plain words what the tests by source show. */
export function conclude(evidence: ConclusionInput, terms: StudyWording): Conclusion {
  const { order } = evidence;
  const { arms, measure, unit } = terms;
  const pairs = leadersFirst(evidence.comparisons);
  const ofLeader = pairs.filter(({ first, second }) => order.length === 0 || [first, second].includes(order[0]));
  const open = ofLeader.findLast((pair) => !isWin(pair, order) && !isTie(pair.bySource));
  const { needed, advice } = open ? planMore(open, evidence, terms) : { needed: null, advice: [] };
  const ties = ofLeader
    .filter(({ bySource }) => isTie(bySource))
    .map(({ first, second }) => (first === order[0] ? second : first));
  const level = ties.length > 0 ? [`${quoted(order[0])} is within ${NEGLIGIBLE} ${unit} of ${quoted(...ties)}.`] : [];
  const wins = pairs.filter((pair) => isWin(pair, order));
  const unproven = `${quoted(...order.slice(0, 1))} leads on ${measure} so far, but that may be chance.`;

  if (wins.length > 0) {
    // The headline is about the top of the table, even if the only clear gap is further down.
    const opening = wins.some(({ first }) => first === order[0]) ? [] : [unproven];
    const [headline, ...victories] = [...opening, ...describeVictories(wins, order, measure)];
    const doubt = open ? [`There are too few ratings to tell ${quoted(open.first)} from ${quoted(open.second)}.`] : [];
    return { verdict: "difference", headline, details: [...victories, ...level, ...doubt, ...advice], needed };
  }
  if (open) {
    const isAhead = ofLeader.some(({ bySource }) => bySource.difference);
    const lead = isAhead ? [unproven] : [];
    const details = [...lead, ...advice];
    return { verdict: "too-few", headline: `There are too few ratings to tell the ${arms} apart.`, details, needed };
  }
  const nothing = pairs.length > 0 ? `None of the ${arms} is ahead on ${measure}.` : `A comparison takes two ${arms}.`;
  return { verdict: "no-difference", headline: nothing, details: level, needed };
}

/** A test sees only the pages that two arms share. If the other pages reverse its result, the question is open. */
function isWin({ first, second, bySource }: Comparison, order: string[]): boolean {
  return bySource.significant && order.indexOf(first) < order.indexOf(second);
}

function describeVictories(wins: Comparison[], order: string[], measure: string): string[] {
  const byWinner = groupBy(wins, ({ first }) => first);
  return order.flatMap((winner) => {
    const losers = byWinner.get(winner)?.map(({ second }) => second);
    return losers ? [`${quoted(winner)} beats ${quoted(...losers)} on ${measure}.`] : [];
  });
}

/** Raters who give one value throughout leave no spread, which is no evidence of a tie. */
function isTie({ n, deviation, interval, significant }: PairedTest): boolean {
  return !significant && n >= FEWEST_PAIRS && !!deviation && !!interval?.every((end) => Math.abs(end) < NEGLIGIBLE);
}

function planMore({ bySource }: Comparison, { comparisons, scores, pages }: ConclusionInput, terms: StudyWording) {
  const { n, difference, deviation } = bySource;
  const isEarly = n < FEWEST_PAIRS || !deviation;
  const lead = isEarly ? USUAL_LEAD : Math.max(difference ?? 0, NEGLIGIBLE);
  const spread = isEarly ? terms.usualDeviation : deviation;
  const total = Math.max(pairsNeeded(lead, spread, LEVEL / comparisons.length), Math.ceil(n * LEAST_GROWTH));

  const ratedPages = new Set(scores.map(({ page }) => page)).size;
  const itemsOnPage = pages.reduce((sum, { items }) => sum + items.length, 0) / pages.length;
  const ratingsOnPage = Math.max(itemsOnPage, scores.length / Math.max(1, ratedPages));
  const needed = { sources: total - n, ratings: Number(Math.ceil((total - n) * ratingsOnPage).toPrecision(2)) };
  const amount = `${counted(needed.ratings, "more rating")}, on ${counted(needed.sources, `more ${terms.page}`)}`;
  const room = total > pages.length ? ` That calls for a study of ${total}, and this one has ${pages.length}.` : "";
  return { needed, advice: [`To show a lead of ${fixed(lead)} ${terms.unit} takes about ${amount}.${room}`] };
}

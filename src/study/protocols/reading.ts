import { seededRandom, shuffled } from "../../math/random.ts";
import { rounded } from "../../recommend/corpus/catalog.ts";
import type { IndexedStory } from "../../recommend/corpus/indexed-story.ts";
import { publicStories } from "../../recommend/public.ts";
import { featuresAgainst } from "../../recommend/rankers/bridge/features.ts";
import type { RankerName } from "../../recommend/rankers/rankers.ts";
import { type Snapshot, selectRelated } from "../../recommend/related.ts";
import { isSameStory } from "../../recommend/shortlist.ts";
import { spearman } from "../analysis/statistics.ts";
import { pairsOf, type ReadingPage } from "../study.ts";
import { pool } from "./pool.ts";

/** Each ranker's share of a page (Jenders et al., section 3.2). */
export const PICKS = 5;
/** How far down two rankers' orders are compared. */
const DEPTH = 100;

export interface ReadingPlan {
  rankers: RankerName[];
  seed: number;
  /** Stories that may not be a source, nor may their copies. */
  used: IndexedStory[];
}

/** The public stories in an order that depends on the seed alone. */
export function inRandomOrder(snapshot: Snapshot, seed: number): IndexedStory[] {
  return shuffled(publicStories(snapshot), seededRandom(seed));
}

/** Pages for random source stories, for as long as the corpus has any. */
export function* readingPages(snapshot: Snapshot, plan: ReadingPlan): Generator<ReadingPage> {
  const taken = [...plan.used];
  for (const source of inRandomOrder(snapshot, plan.seed)) {
    // Raters cannot read a paid story, and a sensitive one gets the same picks from every ranker.
    if (source.meta.paid || snapshot.policy.isSensitive(source)) continue;
    if (taken.some((other) => isSameStory(other, source))) continue;
    const page = pageFor(snapshot, source, plan);
    if (page.items.length === 0) continue;
    taken.push(source);
    yield page;
  }
}

function pageFor(snapshot: Snapshot, source: IndexedStory, { rankers, seed }: ReadingPlan): ReadingPage {
  const listsOf = (limit: number) =>
    new Map(rankers.map((ranker) => [ranker, selectRelated(snapshot, source, { ranker, limit }).picks]));
  const featuresOf = featuresAgainst(source);
  const items = pool(listsOf(PICKS), seed, source.meta.id).map(({ item, pick }) => ({
    ...item,
    similarity: rounded(pick.similarity),
    features: { ...featuresOf(pick.story) },
  }));
  const orders = Array.from(listsOf(DEPTH), ([ranker, picks]) => ({ ranker, order: picks.map(({ story }) => story) }));
  const agreement = pairsOf(orders).flatMap(([first, second]) => {
    const rho = spearman(first.order, second.order);
    return rho === null ? [] : [{ first: first.ranker, second: second.ranker, rho: rounded(rho) }];
  });
  return { sourceId: source.meta.id, items, agreement };
}

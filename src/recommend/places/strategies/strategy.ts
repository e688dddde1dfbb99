import type { Cluster } from "../../../geo/identity/clusters.ts";
import type { Random } from "../../../math/random.ts";
import type { IndexedStory } from "../../corpus/indexed-story.ts";
import type { PlaceClustering } from "../clustering.ts";
import type { Identity } from "../identity.ts";
import type { Location, PlaceLink } from "../location.ts";
import type { ReaderPosition } from "../reader-position.ts";

export interface LocalStory {
  story: IndexedStory;
  link: PlaceLink;
  /** For a story that was picked as unusual: the cluster that it stands out from. */
  among?: { cluster: Cluster; identity: Identity };
}

export interface StrategyInput {
  position: ReaderPosition;
  /** Those within the greatest distance, in no order. */
  locations: Location[];
  /** The greatest distance, if the request set it. */
  maxDistanceKm?: number;
  /** The stories that may be recommended, in the same order. */
  eligible(links: Iterable<PlaceLink>): Iterable<LocalStory>;
  clustering(): PlaceClustering;
  random: Random;
}

export interface Strategy {
  /** How far it looks unless the request says. */
  maxDistanceKm?: number;
  /** The kind of story that it looks for, for the note when it finds too few. */
  wanted: "place" | "event" | "area" | "unusual" | "suitable";
  /** Best first, and lazily. Copies of one another are folded afterwards. */
  pick(surroundings: StrategyInput): Iterable<LocalStory>;
}

/** One item from each list in turn. A list is opened only when its first turn comes. */
export function* inTurns<List, Item>(lists: readonly List[], open: (list: List) => Iterable<Item>): Generator<Item> {
  let active: Iterator<Item>[] = [];
  function* advance(iterator: Iterator<Item>) {
    const next = iterator.next();
    if (next.done) return;
    active.push(iterator);
    yield next.value;
  }
  for (const list of lists) yield* advance(open(list)[Symbol.iterator]());
  while (active.length > 0) {
    const round = active;
    active = [];
    for (const iterator of round) yield* advance(iterator);
  }
}

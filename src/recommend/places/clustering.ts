import { LRUCache } from "lru-cache";
import type { Place } from "../../core/place.ts";
import { distanceKm } from "../../geo/distance.ts";
import {
  type Cluster,
  type CoveredPlace,
  clusterPlaces,
  countStories,
  radiusFromSpread,
} from "../../geo/identity/clusters.ts";
import { isArea } from "../../geo/identity/extent.ts";
import { chainHash, hashText } from "../../math/hash.ts";
import { groupBy, largestFirst, tallyOf } from "../../math/tally.ts";
import { findCopies } from "../../similarity/copies.ts";
import type { Collection } from "../corpus/collection.ts";
import { compareStories, type IndexedStory } from "../corpus/indexed-story.ts";
import { Identity, type Measure } from "./identity.ts";
import type { Location } from "./location.ts";
import type { PlaceIndex } from "./place-index.ts";
import { placeTerms } from "./place-terms.ts";

export interface ClusteringSettings {
  measure: Measure;
  /** By default it follows the corpus's spread. */
  radiusKm?: number;
}

/** A cluster's identity is sampled from about this many stories, so that its cost does not grow with the archive. */
const SAMPLE = 300;
/** With only two stories, neither can be called the usual one. */
const FEWEST_MEMBERS = 3;
const MOST_PLACES_NAMED = 40;
/** What a reader would still call "around" a town. */
export const AROUND_KM = 25;
const MOST_CACHED_PLACES = 500;
const MOST_CACHED_TERMS = 1_000_000;
const MOST_SUMMARIES = 2000;

/** What takes a pass over a cluster's stories, each part worked out on first use. */
interface Summary {
  /** Of the cluster's locations. */
  versions: string;
  stories?: number;
  samples?: Map<Collection, { key: string; members: IndexedStory[] }>;
}

/** Both are cached across clusterings, for as long as their stories stay the same. */
const summaries = new WeakMap<PlaceIndex, LRUCache<string, Summary>>();
const identities = new WeakMap<PlaceIndex, LRUCache<string, Identity>>();

/**
 * The clusters of the place index at one moment. A cluster's identity (what its stories usually say) is computed on
 * first use.
 */
export class PlaceClustering {
  readonly radiusKm: number;
  /** The largest first. */
  readonly clusters: Cluster[];
  readonly placeIndex: PlaceIndex;
  readonly #measure: Measure;
  readonly #locations: Map<string, Location[]>;
  readonly #clusterOf = new Map<string, Cluster>();
  readonly #summaries = new WeakMap<Cluster, Summary>();
  readonly #surroundings = new LRUCache<string, Cluster>({ max: MOST_CACHED_PLACES });

  constructor(placeIndex: PlaceIndex, { measure, radiusKm }: ClusteringSettings) {
    this.placeIndex = placeIndex;
    this.#measure = measure;
    this.#locations = groupBy(placeIndex.locations, ({ place }) => place.id);
    const places = [...this.#locations.values()].map(coverageOf);
    this.radiusKm = radiusKm ?? radiusFromSpread(places);
    this.clusters = clusterPlaces(places, this.radiusKm);
    for (const cluster of this.clusters) for (const { place } of cluster.places) this.#clusterOf.set(place.id, cluster);
  }

  clusterOf(place: Place): Cluster | undefined {
    return this.#clusterOf.get(place.id);
  }

  /** All the stories in an area, or in and around a town, whatever clusters they fall into. */
  around(centre: Place): Cluster {
    let cluster = this.#surroundings.get(centre.id);
    if (!cluster) {
      const isClose = (place: Place) => !isArea(centre) && !isArea(place) && distanceKm(centre, place) <= AROUND_KM;
      const all = this.clusters.flatMap(({ places }) => places);
      const places = all.filter(({ place }) => this.placeIndex.gazetteer.contains(centre, place) || isClose(place));
      cluster = { leader: centre, places, stories: countStories(places) };
      if (places.length > 0) this.#surroundings.set(centre.id, cluster);
    }
    return cluster;
  }

  /** A story that is about two of the cluster's places counts once. */
  countDistinct(cluster: Cluster): number {
    const summary = this.#summaryOf(cluster);
    summary.stories ??= new Set(this.#locationsIn(cluster).flatMap(({ links }) => links.map(({ meta }) => meta))).size;
    return summary.stories;
  }

  #summaryOf(cluster: Cluster): Summary {
    let summary = this.#summaries.get(cluster);
    if (!summary) {
      const cache = summaries.get(this.placeIndex) ?? new LRUCache({ max: MOST_SUMMARIES });
      summaries.set(this.placeIndex, cache);
      const key = `${this.#measure} ${cluster.leader.id} ${cluster.places.length}`;
      const versions = this.#locationsIn(cluster)
        .map(({ version }) => version)
        .join();
      const known = cache.get(key);
      summary = known?.versions === versions ? known : { versions };
      cache.set(key, summary);
      this.#summaries.set(cluster, summary);
    }
    return summary;
  }

  #locationsIn({ places }: Cluster): Location[] {
    return places.flatMap(({ place }) => this.#locations.get(place.id) ?? []);
  }

  /** In one language, by default the cluster's commonest. Null if it has too few stories in that language. */
  identityOf(cluster: Cluster, collection?: Collection): Identity | null {
    const summary = this.#summaryOf(cluster);
    summary.samples ??= this.#sample(cluster);
    const { samples } = summary;
    const sample = collection ? samples.get(collection) : [...samples.values()].at(0);
    if (!sample || sample.members.length < FEWEST_MEMBERS) return null;

    const { key, members } = sample;
    const cache = cacheFor(this.placeIndex);
    let identity = cache.get(key);
    if (!identity) {
      identity = new Identity(
        members,
        placeTerms(this.placeIndex.gazetteer, members[0].collection, named(cluster)),
        this.#measure,
      );
      cache.set(key, identity);
    }
    return identity;
  }

  /** Samples by content hash, so that the order of imports does not matter and a new story displaces few others. */
  #sample(cluster: Cluster) {
    const threshold = (2 ** 32 * SAMPLE) / cluster.stories;
    const drawn = new Set<IndexedStory>();
    for (const { links } of this.#locationsIn(cluster)) {
      for (const { meta } of links) {
        const story = hashText(meta.contentHash) < threshold && this.placeIndex.catalog.stories.get(meta.id);
        if (story && story.bag.terms.length > 0) drawn.add(story);
      }
    }
    const stories = withoutCopies([...drawn].sort((a, b) => compareStories(a.meta, b.meta)));
    const places = hashText(
      named(cluster)
        .map(({ id }) => id)
        .sort()
        .join(),
    );
    return new Map(
      largestFirst(tallyOf(stories.map(({ collection }) => collection))).map(([collection]) => {
        const members = stories.filter((story) => story.collection === collection);
        const hash = members.reduce((sum, { meta }) => chainHash(sum, hashText(`${meta.id} ${meta.analysed}`)), places);
        return [collection, { key: `${this.#measure} ${cluster.leader.id} ${hash}`, members }];
      }),
    );
  }
}

function coverageOf(locationsOfPlace: Location[]): CoveredPlace {
  return { place: locationsOfPlace[0].place, stories: locationsOfPlace.reduce((sum, { size }) => sum + size, 0) };
}

/** A story that was filed five times is not five times as usual. */
function withoutCopies(stories: IndexedStory[]): IndexedStory[] {
  const copies = findCopies(stories.map(({ sketch }) => sketch));
  return stories.filter((_, at) => !copies[at]);
}

function named({ places }: Cluster): Place[] {
  return places.slice(0, MOST_PLACES_NAMED).map(({ place }) => place);
}

function cacheFor(placeIndex: PlaceIndex): LRUCache<string, Identity> {
  const sizeCalculation = ({ centroid }: Identity) => centroid.size + SAMPLE;
  const cache = identities.get(placeIndex) ?? new LRUCache({ maxSize: MOST_CACHED_TERMS, sizeCalculation });
  identities.set(placeIndex, cache);
  return cache;
}

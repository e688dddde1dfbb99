import { checkChoice, checkIfGiven } from "../../core/check.ts";
import type { Place } from "../../core/place.ts";
import { distanceKm } from "../../geo/distance.ts";
import type { Cluster } from "../../geo/identity/clusters.ts";
import { isArea } from "../../geo/identity/extent.ts";
import { compareText } from "../../math/sorted.ts";
import type { Collection } from "../../recommend/corpus/collection.ts";
import { verdictHoldsUntil } from "../../recommend/eligibility.ts";
import { AROUND_KM, type ClusteringSettings, type PlaceClustering } from "../../recommend/places/clustering.ts";
import { type Identity, MEASURE_NAMES, type Measure } from "../../recommend/places/identity.ts";
import type { ReaderPosition } from "../../recommend/places/reader-position.ts";
import { findUsualTopics } from "../../recommend/places/usual-topics.ts";
import type { Policy } from "../../recommend/policy.ts";
import type { Subject } from "../../recommend/subjects.ts";
import { readPhrases } from "../../store/phrases.ts";
import type { Workspace } from "../runtime/workspace.ts";
import type { Geography } from "./geography.ts";

export interface IdentityOptions {
  /** Compare a story with a place's usual ones by their words ("tfidf", the default) or their topics ("lda"). */
  identity?: Measure;
  /** In km. By default it follows the corpus's spread; the paper has 200. */
  clusterRadius?: number;
}

/** What the stories of a cluster are usually about. */
export interface Usual {
  /** The place that they are from or around. */
  area: string;
  stories: number;
  /** Empty unless some topic clearly runs through them. */
  topics: string[];
}

/** `place` is the cluster's centre, and `reachKm` how far from it the cluster's other places lie. */
export interface UsualArea extends Usual {
  place: Place;
  reachKm: number;
}

const named = new WeakMap<Identity, { policy: Policy; since: number; until: number; topics: Subject[] }>();

export function toClusteringSettings({ identity, clusterRadius }: IdentityOptions): ClusteringSettings {
  return {
    measure: checkChoice("identity", identity ?? "tfidf", MEASURE_NAMES),
    radiusKm: checkIfGiven("cluster-radius", clusterRadius),
  };
}

/** Cached, and worked out again when the rules change or stories pass an age limit. */
async function usualTopicsOf(
  workspace: Workspace,
  geography: Omit<Geography, "survey">,
  identity: Identity,
): Promise<Subject[]> {
  const { policy, now } = geography;
  const known = named.get(identity);
  if (known?.policy === policy && now >= known.since && now < known.until) return known.topics;
  const phrases = await readPhrases(
    workspace.store.db,
    identity.members.map(({ meta }) => meta.id),
  );
  const topics = findUsualTopics(identity, phrases, geography);
  const filter = { policy, now, asSurprise: true };
  const until = Math.min(...identity.members.map(({ meta }) => verdictHoldsUntil(meta, filter)));
  // Cache only when every story has phrases. Stories imported by an older Byway get theirs later.
  if (phrases.size === identity.members.length) named.set(identity, { policy, since: now, until, topics });
  return topics;
}

export async function usualIn(
  workspace: Workspace,
  geography: Geography,
  clustering: PlaceClustering,
  cluster: Cluster,
): Promise<Usual> {
  const topics = await topicsIn(workspace, geography, clustering, cluster);
  return {
    area: cluster.leader.name,
    stories: clustering.countDistinct(cluster),
    topics: topics.map(({ text }) => text),
  };
}

export async function topicsIn(
  workspace: Workspace,
  geography: Omit<Geography, "survey">,
  clustering: PlaceClustering,
  cluster: Cluster,
  collection?: Collection,
): Promise<Subject[]> {
  const identity = geography.catalog.model && clustering.identityOf(cluster, collection);
  return identity ? usualTopicsOf(workspace, geography, identity) : [];
}

export async function usualAround(
  workspace: Workspace,
  geography: Geography,
  settings: ClusteringSettings,
  position: ReaderPosition,
): Promise<UsualArea | null> {
  const clustering = geography.clustering(settings);
  const cluster = surroundingsOf(clustering, position);
  if (!cluster) return null;
  const usual = await usualIn(workspace, geography, clustering, cluster);
  return { ...usual, place: { ...cluster.leader }, reachKm: reachOf(cluster, Number.POSITIVE_INFINITY) };
}

/** Ignores distant places that were merged in from small clusters, or the circle would cover other clusters. */
export function reachOf({ leader, places }: Cluster, radiusKm: number): number {
  const distances = places.map(({ place }) => distanceKm(leader, place)).filter((km) => km <= radiusKm);
  return Math.ceil(distances.reduce((most, km) => Math.max(most, km), 0));
}

/** The stories of the reader's own place or, if it has none, of the most covered town next to it. */
export function surroundingsOf(clustering: PlaceClustering, position: ReaderPosition): Cluster | null {
  const { placeIndex } = clustering;
  const [neighbour] = placeIndex.locations
    .filter((location) => !isArea(location.place) && position.distanceTo(location) <= AROUND_KM)
    .sort((a, b) => b.size - a.size || compareText(a.key, b.key));
  const isCovered = position.isArea || (clustering.clusterOf(position.place) !== undefined && !isArea(position.place));
  const centre = isCovered ? position.place : neighbour?.place;
  const cluster = centre && clustering.around(centre);
  return cluster && cluster.stories > 0 ? cluster : null;
}

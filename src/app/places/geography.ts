import { LRUCache } from "lru-cache";
import pLimit from "p-limit";
import { type Gazetteer, loadGazetteer } from "../../geo/gazetteer/gazetteer.ts";
import { type ClusteringSettings, PlaceClustering } from "../../recommend/places/clustering.ts";
import { PlaceIndex } from "../../recommend/places/place-index.ts";
import type { Snapshot } from "../../recommend/related.ts";
import { readEdition, readExtraPlaces } from "../../store/extra-places.ts";
import { readGeotags } from "../../store/places.ts";
import type { Workspace } from "../runtime/workspace.ts";

/** The corpus at one moment, with where its stories are. */
export interface Geography extends Snapshot {
  placeIndex: PlaceIndex;
  clustering(settings: ClusteringSettings): PlaceClustering;
}

const MOST_CLUSTERINGS = 4;

const gazetteers = new WeakMap<Workspace, { edition: string; gazetteer: Gazetteer }>();
const caches = new WeakMap<Workspace, PlaceIndexCache>();

/** The built-in places and the workspace's own. */
export async function openGazetteer(workspace: Workspace): Promise<Gazetteer> {
  const { db } = workspace.store;
  const edition = await readEdition(db);
  const known = gazetteers.get(workspace);
  if (known?.edition === edition) return known.gazetteer;
  const gazetteer = await loadGazetteer(await readExtraPlaces(db));
  gazetteers.set(workspace, { edition, gazetteer });
  return gazetteer;
}

/** Includes every change committed before this call, by any process. With `trained`, the corpus must have a model. */
export function openGeography(workspace: Workspace, { trained = false } = {}): Promise<Geography> {
  const cache = caches.get(workspace) ?? new PlaceIndexCache(workspace);
  caches.set(workspace, cache);
  return cache.current(trained);
}

/** Keeps the place index in memory, and follows the store by reading only what changed. */
class PlaceIndexCache {
  readonly #workspace: Workspace;
  readonly #clusterings = new LRUCache<string, PlaceClustering>({ max: MOST_CLUSTERINGS });
  readonly #inTurn = pLimit(1);
  #seen?: { revision: number; placeIndex: PlaceIndex };

  constructor(workspace: Workspace) {
    this.#workspace = workspace;
  }

  current(trained: boolean): Promise<Geography> {
    return this.#inTurn(() => this.#catchUp(trained));
  }

  async #catchUp(trained: boolean): Promise<Geography> {
    const workspace = this.#workspace;
    // Read first, so that a change that slips in between the reads below is read again next time.
    const { revision } = await workspace.store.state();
    const snapshot = await (trained ? workspace.trainedSnapshot() : workspace.snapshot());
    let seen = this.#seen;
    if (seen?.placeIndex.catalog !== snapshot.catalog || seen.placeIndex.isAhead(snapshot.now)) seen = undefined;
    if (seen?.revision !== revision || seen.placeIndex.isBehind(snapshot.now)) {
      const gazetteer = await openGazetteer(workspace);
      if (seen?.placeIndex.gazetteer !== gazetteer)
        seen = { revision: 0, placeIndex: new PlaceIndex(gazetteer, snapshot.catalog) };
      seen.placeIndex.update(await readGeotags(workspace.store.db, seen.revision), snapshot);
      this.#seen = { revision, placeIndex: seen.placeIndex };
      this.#clusterings.clear();
    }
    const { placeIndex } = seen;
    return { ...snapshot, placeIndex, clustering: (settings) => this.#clustering(placeIndex, settings) };
  }

  #clustering(placeIndex: PlaceIndex, settings: ClusteringSettings): PlaceClustering {
    const key = `${settings.measure} ${settings.radiusKm}`;
    const known = this.#clusterings.get(key);
    const clustering = known?.placeIndex === placeIndex ? known : new PlaceClustering(placeIndex, settings);
    this.#clusterings.set(key, clustering);
    return clustering;
  }
}

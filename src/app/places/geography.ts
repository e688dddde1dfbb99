import { LRUCache } from "lru-cache";
import pLimit from "p-limit";
import { type Gazetteer, loadGazetteer } from "../../geo/gazetteer/gazetteer.ts";
import { Atlas } from "../../recommend/places/atlas.ts";
import { Survey, type SurveySettings } from "../../recommend/places/survey.ts";
import type { Snapshot } from "../../recommend/related.ts";
import { readEdition, readExtraPlaces } from "../../store/extra-places.ts";
import { readFootprints } from "../../store/places.ts";
import type { Workspace } from "../runtime/workspace.ts";

/** The corpus at one moment, with where its stories are. */
export interface Geography extends Snapshot {
  atlas: Atlas;
  survey(settings: SurveySettings): Survey;
}

const MOST_SURVEYS = 4;

const gazetteers = new WeakMap<Workspace, { edition: string; gazetteer: Gazetteer }>();
const mirrors = new WeakMap<Workspace, AtlasCache>();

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

/** Has every change that was acknowledged before this call, by any process. With `trained` it has a model too. */
export function openGeography(workspace: Workspace, { trained = false } = {}): Promise<Geography> {
  const mirror = mirrors.get(workspace) ?? new AtlasCache(workspace);
  mirrors.set(workspace, mirror);
  return mirror.current(trained);
}

/** Keeps the atlas in memory, and follows the store by reading only what changed. */
class AtlasCache {
  readonly #workspace: Workspace;
  readonly #surveys = new LRUCache<string, Survey>({ max: MOST_SURVEYS });
  readonly #inTurn = pLimit(1);
  #seen?: { revision: number; atlas: Atlas };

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
    let seen = this.#seen?.atlas.catalog === snapshot.catalog ? this.#seen : undefined;
    if (seen?.revision !== revision || seen.atlas.isBehind(snapshot.now)) {
      const gazetteer = await openGazetteer(workspace);
      if (seen?.atlas.gazetteer !== gazetteer) seen = { revision: 0, atlas: new Atlas(gazetteer, snapshot.catalog) };
      seen.atlas.update(await readFootprints(workspace.store.db, seen.revision), snapshot);
      this.#seen = { revision, atlas: seen.atlas };
      this.#surveys.clear();
    }
    const { atlas } = seen;
    return { ...snapshot, atlas, survey: (settings) => this.#survey(atlas, settings) };
  }

  #survey(atlas: Atlas, settings: SurveySettings): Survey {
    const key = `${settings.measure} ${settings.radiusKm}`;
    const known = this.#surveys.get(key);
    const survey = known?.atlas === atlas ? known : new Survey(atlas, settings);
    this.#surveys.set(key, survey);
    return survey;
  }
}

import { setImmediate as breathe } from "node:timers/promises";
import pLimit from "p-limit";
import { messageOf } from "../../core/errors.ts";
import { Catalog } from "../../recommend/corpus/catalog.ts";
import type { Snapshot } from "../../recommend/related.ts";
import { readTokenised } from "../../store/analyses.ts";
import { inBatches } from "../../store/batches.ts";
import { readMetadata } from "../../store/metadata.ts";
import { listModels, readRestoreRevision, readWholeModel } from "../../store/models.ts";
import { readPackedMetadata } from "../../store/packed-metadata.ts";
import type { Store, StoreState } from "../../store/store.ts";
import type { Database } from "../../store/tables.ts";
import { logDifferences, readSettings, type Settings } from "./settings.ts";

const SMALL_MODEL_BYTES = 4 * 2 ** 20;

type View = Omit<Snapshot, "now"> & Settings;

/** A catalog, with the state of the store that it reflects. */
interface Copy extends StoreState {
  catalog: Catalog;
  restored: number;
  /** Whether the model of that state could not be read, so that the catalog has an older one or none. */
  isDamaged: boolean;
}

/** Gives a catalog the tokenised texts of stories that it awaits. */
async function addFreshStories(db: Database, catalog: Catalog, ids: string[]): Promise<void> {
  for await (const [id, tokenised] of readTokenised(db, ids)) catalog.addFresh(id, tokenised);
}

/** Keeps the corpus in memory, and follows the store by reading only what changed since its last revision. */
export class CorpusCache {
  /** Whether to go on with the old model, under the latest metadata and rules, while a new one loads. */
  swapsInBackground = false;
  readonly #store: Store;
  readonly #warn: (message: string) => void;
  readonly #inTurn = pLimit(1);
  #seen?: Copy & { view: View };
  #swap?: Promise<void>;

  constructor(store: Store, warn: (message: string) => void) {
    this.#store = store;
    this.#warn = warn;
  }

  get isModelDamaged(): boolean {
    return this.#seen?.isDamaged ?? false;
  }

  async current(indexed: boolean): Promise<View> {
    const { revision, model } = await this.#store.state();
    const seen = this.#seen;
    const isCurrent = seen?.revision === revision && (seen.model === model || this.#swap);
    if (isCurrent && !(indexed && seen.catalog.awaited.size > 0)) return seen.view;
    return this.#inTurn(() => this.#catchUp(indexed));
  }

  /** Waits for the model that is loading in the background, if one is. */
  async swapped(): Promise<void> {
    await this.#swap;
  }

  async #catchUp(indexed: boolean): Promise<View> {
    const state = await this.#store.state();
    const restored = await readRestoreRevision(this.#store.db);
    // A restore takes stories away without a trace, and so does a database that was put back to an earlier time.
    const seen = this.#seen?.restored === restored && this.#seen.revision <= state.revision ? this.#seen : undefined;
    if (seen?.model === state.model) return this.#advance(seen, state.revision, indexed);
    if (seen && (await this.#mayServeMeanwhile(seen))) {
      this.#swap ??= this.#swapFrom(seen, state.model);
      return this.#advance(seen, state.revision, indexed);
    }
    return this.#advance(await this.#load(state.model, restored), state.revision, indexed);
  }

  /** A small model is there as soon as the old one could answer. */
  async #mayServeMeanwhile({ catalog }: Copy): Promise<boolean> {
    if (!this.swapsInBackground || !catalog.model) return false;
    return ((await listModels(this.#store.db)).at(0)?.size ?? 0) > SMALL_MODEL_BYTES;
  }

  /** Fills a new catalog from the old one's metadata, a few at a time, and then takes its turn to replace it. */
  async #swapFrom(old: Copy, model: number | null): Promise<void> {
    try {
      const copy = { ...(await this.#load(model, old.restored, { empty: true })), revision: old.revision };
      copy.catalog.indexNames();
      for (const metadata of inBatches([...old.catalog.metadata.values()])) {
        for (const meta of metadata) copy.catalog.update(meta);
        await breathe();
      }
      for (const ids of inBatches([...copy.catalog.awaited], 50)) {
        await addFreshStories(this.#store.db, copy.catalog, ids);
        await breathe();
      }
      await this.#inTurn(async () => {
        if (this.#seen?.catalog === old.catalog) await this.#advance(copy, this.#seen.revision, false);
      });
    } catch (error) {
      this.#warn(`The new model could not be loaded, so the one before it still answers: ${messageOf(error)}`);
    } finally {
      this.#swap = undefined;
    }
  }

  /** A catalog as of its model's training if the metadata was packed then, and otherwise with no stories yet. */
  async #load(model: number | null, restored: number, { empty = false } = {}): Promise<Copy> {
    const whole = await readWholeModel(this.#store.db);
    const isDamaged = model !== null && (whole?.version ?? 0) < model;
    if (isDamaged && whole) {
      this.#warn("The newest model is damaged, so the one before it answers. Run `byway train` to rebuild it.");
    }
    const packed = whole && !empty ? await readPackedMetadata(this.#store.db, whole.version) : undefined;
    const revision = whole && packed ? whole.model.revision : 0;
    return { catalog: new Catalog(whole?.model ?? null, packed), revision, model, restored, isDamaged };
  }

  async #advance(copy: Copy, revision: number, indexed: boolean): Promise<View> {
    const { db } = this.#store;
    const { catalog } = copy;
    const old = this.#seen?.catalog === catalog ? this.#seen.view : undefined;
    const isUnchanged = old && copy.revision === revision;
    for (const meta of isUnchanged ? [] : await readMetadata(db, copy.revision)) catalog.update(meta);
    const settings = isUnchanged ? old : await readSettings(db, old);
    if (catalog.model || indexed) await addFreshStories(db, catalog, [...catalog.awaited]);
    if (old) logDifferences(catalog, old, settings);
    const view = { ...settings, catalog, changes: catalog.changes.length };
    this.#seen = { ...copy, revision, view };
    return view;
  }
}

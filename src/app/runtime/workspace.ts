import { availableParallelism } from "node:os";
import { resolve } from "node:path";
import envPaths from "env-paths";
import { BywayError } from "../../core/errors.ts";
import type { Snapshot } from "../../recommend/related.ts";
import { Store } from "../../store/store.ts";
import { CorpusCache } from "./corpus-cache.ts";

export interface OpenOptions {
  /** The folder that holds the data. By default `BYWAY_DATA`, or else the platform's folder for user data. */
  data?: string;
  /** A PostgreSQL URL, to keep the data there. By default `BYWAY_DATABASE_URL`, unless `data` is given. */
  database?: string;
  /** The time, for embargoes and age limits. */
  clock?: () => Date;
  /** Told of trouble with the stored data, such as a damaged model. By default it is a process warning. */
  onWarning?: (message: string) => void;
}

export function defaultDataFolder(): string {
  return process.env.BYWAY_DATA || envPaths("byway", { suffix: "" }).data;
}

export function defaultThreads(): number {
  return Math.min(availableParallelism(), 8);
}

type Retrain = (workspace: Workspace, onWarning: (message: string) => void) => Promise<unknown>;

/** What every use case works on: the store, and an up-to-date view of it in memory. */
export class Workspace {
  readonly store: Store;
  /** Enough to open the same data from another thread or process. */
  readonly location: { data: string; database?: string };
  readonly clock: () => Date;
  readonly #corpus: CorpusCache;
  #warn: (message: string) => void;
  #retrain?: Retrain;
  #rebuilding?: Promise<unknown>;

  private constructor(store: Store, location: Workspace["location"], { clock, onWarning }: OpenOptions) {
    this.store = store;
    this.location = location;
    this.clock = clock ?? (() => new Date());
    this.#warn = onWarning ?? ((message) => process.emitWarning(message, "BywayWarning"));
    this.#corpus = new CorpusCache(store, (message) => this.#warn(message));
  }

  /** Without `retrain`, a damaged model is an error. `openWorkspace` supplies it. */
  static async open(options: OpenOptions = {}, retrain?: Retrain): Promise<Workspace> {
    const { data, database } = options;
    const location = {
      data: resolve(data ?? defaultDataFolder()),
      database: database ?? (data === undefined ? process.env.BYWAY_DATABASE_URL || undefined : undefined),
    };
    const workspace = new Workspace(await Store.open(location), location, options);
    workspace.#retrain = retrain;
    return workspace;
  }

  /** For a process that runs on: from now on no answer waits for a model to load or to be rebuilt. */
  keepAnswering(onWarning: (message: string) => void): void {
    this.#corpus.swapsInBackground = true;
    this.#retrain = undefined;
    this.#warn = onWarning;
  }

  /** Whether the newest model could not be read, as of the last snapshot. */
  get isModelDamaged(): boolean {
    return this.#corpus.isModelDamaged;
  }

  /**
   * The corpus with every change that was acknowledged before this call, by any process. Before the first training
   * its stories are indexed only on request.
   */
  async snapshot({ indexed = false } = {}): Promise<Snapshot> {
    return { ...(await this.#corpus.current(indexed)), now: this.clock().getTime() };
  }

  async trainedSnapshot(): Promise<Snapshot> {
    const snapshot = await this.snapshot();
    if (snapshot.catalog.model) return snapshot;
    if (this.isModelDamaged) return this.#rebuildModel();
    const next =
      snapshot.catalog.metadata.size === 0 ? "Run `byway import FILE`, then `byway train`." : "Run `byway train`.";
    throw new BywayError("not-ready", `There is no trained model yet. ${next}`);
  }

  /** Returns once the newest model is the one that answers. */
  async loadNewestModel(): Promise<void> {
    await this.#corpus.swapped();
    await this.snapshot();
    await this.#corpus.swapped();
  }

  async close(): Promise<void> {
    await this.#corpus.swapped();
    await this.store.close();
  }

  /** A server leaves this to its background work. */
  async #rebuildModel(): Promise<Snapshot> {
    if (!this.#retrain) {
      throw new BywayError("not-ready", "The model is damaged. Wait for the next training, or run `byway train`.");
    }
    if (!this.#rebuilding) this.#warn("The stored model is damaged, so it is being trained again.");
    this.#rebuilding ??= this.#retrain(this, this.#warn).finally(() => {
      this.#rebuilding = undefined;
    });
    await this.#rebuilding;
    return this.snapshot();
  }
}

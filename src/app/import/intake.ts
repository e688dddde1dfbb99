import type { Listener } from "../../core/progress.ts";
import type { Input } from "../../core/record.ts";
import { groupBy } from "../../math/tally.ts";
import { Spool } from "../../store/spool.ts";
import type { Database } from "../../store/tables.ts";
import { type Arrival, arrivedNotice, arrivedStory, digest } from "./arrival.ts";
import { type Barred, findBarred } from "./barred.ts";
import { SAMPLE_SIZE, type Sampled, sourceOfFile } from "./file-source.ts";
import { type InputFacts, Lookup } from "./lookup.ts";
import { type Plan, planBatch } from "./plan.ts";
import type { Ledger } from "./report.ts";

/** Everything that the inputs hold, read to the end before anything is stored. */
export class Intake {
  readonly spool = new Spool<Arrival>();
  /** The sources that have a story here. */
  readonly #sources = new Set<string>();
  readonly #samples = new Map<string, Sampled[]>();
  readonly #formerNames = new Map<string, string>();
  readonly #commonplace = new Set<string | null>();
  #barred: Barred = { has: () => false, why: () => null };
  #isPartial = false;
  /** Why the inputs cannot be taken for a whole archive, if they cannot. */
  incomplete: string | null = null;

  async read(input: Input, ledger: Ledger, options: Listener & { source?: string }): Promise<void> {
    const names = { source: options.source, fallbackSource: input.fallbackSource };
    for await (const entry of input.entries) {
      if (entry.kind === "warning") ledger.warn(entry.message);
      else if (entry.kind === "story") this.#add(arrivedStory(entry.record, `${input.label}, ${entry.at}`, names));
      else ledger.skip(entry.reason);
      if (entry.kind === "hidden") this.#add(arrivedNotice(entry, names));
      if (entry.kind === "broken") {
        ledger.warn(`Skipped ${input.label}, ${entry.at}: ${entry.detail}`);
        this.incomplete = `${input.label} has records that cannot be read`;
      }
      if (this.spool.size % 100 === 0) options.onProgress?.({ step: "Reading", done: this.spool.size, total: null });
    }
    if (input.isWholeArchive()) return;
    this.#isPartial = true;
    this.incomplete ??= `${input.label} is a feed, a page or only part of an archive`;
  }

  #add(arrival: Arrival): void {
    const { key, urlKey, contentHash } = arrival;
    const tags = [digest(urlKey, key), digest(urlKey, contentHash)];
    this.spool.add(key, arrival, arrival.record && urlKey ? [...tags, digest(urlKey)] : tags);
    if (!arrival.record) return;
    this.#sources.add(arrival.source);
    if (!arrival.sourceMayChange) return;
    const sample = this.#samples.get(arrival.source) ?? [];
    if (sample.length < SAMPLE_SIZE) sample.push({ key, urlKey, contentHash });
    this.#samples.set(arrival.source, sample);
  }

  /** Once everything is read: looks up what matching needs to know of the store as a whole. */
  async compareWith(db: Database): Promise<void> {
    this.#barred = await findBarred(db);
    for (const [name, sample] of this.#samples) {
      const source = await sourceOfFile(db, name, sample);
      if (source !== name) this.#formerNames.set(name, source);
    }
  }

  /** What one of its batches would do to the store. */
  plan(groups: readonly Arrival[][], db: Database): Promise<Plan> {
    const facts: InputFacts = {
      has: (key) => this.spool.has(key),
      hasAt: (urlKey, keyOrContent) => this.spool.hasTag(digest(urlKey, keyOrContent)),
      hasPublicAt: (urlKey) => this.spool.hasTag(digest(urlKey)),
      isPartial: this.#isPartial,
      commonplace: this.#commonplace,
    };
    return planBatch(groups, new Lookup(db, facts), this.#barred);
  }

  get sources(): string[] {
    return [...new Set([...this.#sources].map((source) => this.#formerNames.get(source) ?? source))];
  }

  /** Batches of groups, each group being all that arrived under one identity. */
  *batches(): Generator<Arrival[][]> {
    for (const batch of this.spool.batches()) {
      yield batch.flatMap((sameKey) => {
        // One story in two files that are read together is still one story.
        const firstFile = new Map<string, string>();
        for (const arrival of sameKey.filter(({ sourceMayChange }) => sourceMayChange)) {
          arrival.source = this.#formerNames.get(arrival.source) ?? arrival.source;
          if (!arrival.record) continue;
          arrival.source = firstFile.get(arrival.recordHash) ?? arrival.source;
          firstFile.set(arrival.recordHash, arrival.source);
        }
        return [...groupBy(sameKey, ({ source }) => source).values()];
      });
    }
  }
}

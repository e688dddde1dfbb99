import type { Listener } from "../../core/progress.ts";
import type { Entry, Input, RecordIdentity, StoryFields } from "../../core/record.ts";
import { takedownOf } from "../../identity/authority.ts";
import { fingerprintOf } from "../../identity/fingerprint.ts";
import { type KeyedRecord, keyRecord, type RecordFacts } from "../../identity/record.ts";
import { MEMBERS_ONLY, SCHEDULED } from "../../ingest/visibility.ts";
import { groupBy } from "../../math/tally.ts";
import { Spool } from "../../store/spool.ts";
import type { Database } from "../../store/tables.ts";
import { sourceOfFile } from "./file-source.ts";
import type { Ledger } from "./report.ts";

/** A record of this import. Its words wait in the spool. */
export interface Arrival extends KeyedRecord {
  /** Which file or feed listed it. */
  listing: number;
  /** Its number in the spool. A takedown that no input brought has none. */
  spooled?: number;
}

export interface Spooled {
  at: string;
  /** A takedown keeps no more than its names. */
  fields: Pick<StoryFields, "title" | "externalId" | "url"> & Partial<StoryFields>;
  text: string | null;
}

type Unkeyed = RecordFacts & Pick<Arrival, "listing" | "spooled">;

/** Everything that the inputs hold, read to the end before anything is stored. */
export class Intake {
  readonly spool = new Spool<Spooled>();
  /** Why the inputs cannot be taken for a whole archive, if they cannot. */
  incomplete: string | null = null;
  #records: Unkeyed[] = [];
  #listings = 0;
  readonly #started = Date.now();

  async read(input: Input, ledger: Ledger, options: Listener & { source?: string }): Promise<void> {
    const imported = this.#started;
    const listings = new Map<string | undefined, number>();
    for await (const entry of input.entries) {
      if (entry.kind === "warning") ledger.warn(entry.message);
      else if (entry.kind !== "story") ledger.skip(entry.reason);
      if (entry.kind === "broken") {
        ledger.warn(`Skipped ${input.label}, ${entry.at}: ${entry.detail}`);
        this.incomplete = `${input.label} has records that cannot be read`;
      }
      if (entry.kind !== "story" && entry.kind !== "hidden") continue;
      const listing = listings.get(entry.file) ?? this.#listings++;
      listings.set(entry.file, listing);
      const spooled = this.spool.add(spooledOf(entry, `${input.label}, ${entry.at}`));
      const done = this.#records.push({ ...factsOf(entry, input, imported, options.source), listing, spooled });
      if (done % 100 === 0) options.onProgress?.({ step: "Reading", done, total: null });
    }
    if (!input.isWholeArchive()) this.incomplete ??= `${input.label} is a feed, a page or only part of an archive`;
  }

  /** Once everything is read: settles the sources of files, and gives the records their keys. */
  async arrivals(db: Database): Promise<Arrival[]> {
    const records = this.#records;
    this.#records = [];
    const fromFiles = records.filter(({ named, origin }) => !named && origin !== "push");
    for (const [name, own] of groupBy(fromFiles, ({ source }) => source)) {
      const source = await sourceOfFile(db, name, own);
      for (const record of own) record.source = source;
    }
    return records.map((facts) => Object.assign(keyRecord(facts), { listing: facts.listing, spooled: facts.spooled }));
  }
}

type StoryOrHidden = Extract<Entry, { kind: "story" | "hidden" }>;

function factsOf(entry: StoryOrHidden, input: Input, imported: number, chosenSource?: string): RecordFacts {
  const identity: RecordIdentity = entry.kind === "story" ? entry.record : entry.identity;
  const { origin, source, sourceMayChange, externalId, guid, url, version, revised, exported } = identity;
  const { title = "", text = "", published = null } = (entry.kind === "story" ? entry.record : entry.content) ?? {};
  const asOf = Math.min(exported ? Date.parse(exported) : (input.modified ?? imported), imported);
  const facts = {
    ...{ origin, externalId, guid, url, version, revised, exported, published, asOf, imported },
    source: chosenSource ?? source ?? input.fallbackSource,
    named: chosenSource !== undefined || (source !== null && !sourceMayChange),
    formerSource: chosenSource !== undefined && source === null ? input.fallbackSource : undefined,
    fingerprint: title || text ? fingerprintOf(title, text) : null,
    paid: entry.kind === "story" && entry.record.paid,
  };
  if (entry.kind === "story") return { ...facts, takedown: null };
  const isUnreleased = entry.reason === "draft" || entry.reason === SCHEDULED;
  const kind = entry.reason === MEMBERS_ONLY ? "paywall" : isUnreleased ? "draft" : "removal";
  return { ...facts, takedown: takedownOf(facts, kind, entry.reason) };
}

function spooledOf(entry: StoryOrHidden, at: string): Spooled {
  if (entry.kind === "hidden") {
    const { externalId, url } = entry.identity;
    return { at, fields: { title: entry.content?.title ?? "", externalId, url }, text: null };
  }
  const { text, paid, origin, source, sourceMayChange, guid, version, revised, exported, ...fields } = entry.record;
  return { at, fields, text };
}

// A story's history: the latest record from each way that it has arrived, and every key that has ever named it.
import { authorityOf, isOutdated, isPrimary } from "./authority.ts";
import { allIds, type KeyedRecord, lookupKeys, repeatKey } from "./record.ts";

export interface History<Record extends KeyedRecord = KeyedRecord> {
  /** One for each origin and source. The weakest and oldest come first. */
  records: Record[];
  trustedIds: string[];
  addresses: string[];
  /** Its trusted ids as they were written, and Byway's ids of the stories that were merged into it. */
  names: string[];
  /** The earliest `asOf` of any record. */
  firstSeen: number | null;
}

export function emptyHistory<Record extends KeyedRecord>(): History<Record> {
  return { records: [], trustedIds: [], addresses: [], names: [], firstSeen: null };
}

/** The record that this one would replace. */
export function predecessorOf<Record extends KeyedRecord>(record: KeyedRecord, { records }: History<Record>) {
  const from = (source?: string) => records.find((old) => old.origin === record.origin && old.source === source);
  return from(record.source) ?? from(record.formerSource);
}

/** An outdated record adds its keys and nothing else. */
export function withRecord<Record extends KeyedRecord>(history: History<Record>, record: Record): History<Record> {
  const old = predecessorOf(record, history);
  const others = history.records.filter((other) => other !== old);
  const isStale = old !== undefined && isOutdated(record, old);
  return {
    records: isStale ? history.records : ranked(others, old ? succeeding(old, record) : record),
    trustedIds: union(history.trustedIds, record.trustedIds),
    addresses: union(history.addresses, record.addresses),
    names: union(history.names, record.ownId && record.trustedIds.length > 0 ? [record.ownId] : []),
    firstSeen: Math.min(history.firstSeen ?? record.asOf, record.asOf),
  };
}

/** The history of stories that have turned out to be one. */
export function joinHistories<Record extends KeyedRecord>(histories: History<Record>[]): History<Record> {
  if (histories.length === 1) return histories[0];
  const all = (part: "trustedIds" | "addresses" | "names") => [...new Set(histories.flatMap((one) => one[part]))];
  const seen = histories.flatMap(({ firstSeen }) => firstSeen ?? []);
  const keys: History<Record> = {
    records: [],
    trustedIds: all("trustedIds"),
    addresses: all("addresses"),
    names: all("names"),
    firstSeen: seen.length > 0 ? Math.min(...seen) : null,
  };
  const records = histories.flatMap((one) => one.records).sort((first, second) => first.imported - second.imported);
  return records.reduce(withRecord, keys);
}

/** Every key that a story can be found by. */
export function keysOf({ records, trustedIds, addresses }: History): Set<string> {
  return new Set([...trustedIds, ...addresses, ...records.flatMap(lookupKeys)]);
}

/** A weak id names the story only for as long as its source's latest record has it. */
export function hasId(history: History, id: string): boolean {
  return history.trustedIds.includes(id) || history.records.some((record) => allIds(record).includes(id));
}

/** Whether a record says nothing that its predecessor did not. */
function repeats(record: KeyedRecord, old: KeyedRecord): boolean {
  const sameState = record.takedown?.reason === old.takedown?.reason && record.paid === old.paid;
  const sameVersion = record.version === old.version && record.revised === old.revised;
  const sameContent = record.fingerprint === null || repeatKey(record) === repeatKey(old);
  return sameState && sameVersion && sameContent;
}

function succeeding<Record extends KeyedRecord>(old: Record, record: Record): Record {
  const next = { ...record, ...keptFrom(old, record) };
  // A feed is polled again and again, and its item is no newer for that.
  if (!isPrimary(record) && repeats(record, old)) return { ...next, asOf: old.asOf, takedown: old.takedown };
  // An older file that also hides the story does not make the takedown older.
  if (!old.takedown || !record.takedown || old.asOf <= record.asOf) return next;
  return { ...next, asOf: old.asOf, takedown: { ...record.takedown, since: old.takedown.since } };
}

/** A takedown that only names its story leaves what the story is recognised by. */
function keptFrom(old: KeyedRecord, record: KeyedRecord): Partial<KeyedRecord> {
  if (record.fingerprint !== null) return {};
  const { ownId, trustedIds, weakIds, site, addresses, anchor, published, fingerprint } = old;
  return { ownId, trustedIds, weakIds, site, addresses, anchor, published, fingerprint };
}

function ranked<Record extends KeyedRecord>(records: Record[], record: Record): Record[] {
  const outranks = (other: Record) =>
    (authorityOf(other) - authorityOf(record) || Number(isOutdated(record, other))) > 0;
  const place = records.findIndex(outranks);
  return records.toSpliced(place < 0 ? records.length : place, 0, record);
}

function union(old: string[], more: string[]): string[] {
  return more.every((key) => old.includes(key)) ? old : [...new Set([...old, ...more])];
}

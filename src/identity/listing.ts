// A listing is what one file or feed shows side by side. Its records are different stories, unless they repeat each other.
import { compareText } from "../math/sorted.ts";
import { groupBy, tallyOf } from "../math/tally.ts";
import { addressAgrees, dateAgrees, headlineAgrees, textIsAlike, textIsNear } from "./evidence.ts";
import { bodyHash } from "./fingerprint.ts";
import { emptyHistory, type History, withRecord } from "./history.ts";
import { type KeyedRecord, repeatKey } from "./record.ts";
import type { Context } from "./rules.ts";

/** The records of a listing that are about one story. */
export interface Item<Record extends KeyedRecord> extends Context {
  /** In the order in which to apply them, which does not depend on the input's. */
  records: Record[];
  /** The one to match by. */
  latest: Record;
  /** Whether a different record of the listing has one of its ids. */
  idIsShared: boolean;
}

/** A record is compared with so many others under one key, so that a file with one id for all its rows stays quick. */
const MOST_COMPARED = 8;

/** Groups repeats and versions, and stops trusting any id that different stories share. */
export function itemsOf<Record extends KeyedRecord>(listing: readonly Record[]): Item<Record>[] {
  const groups = groupRepeats(listing.toSorted(applyingOrder));
  const countOf = (keysOf: (record: Record) => (string | undefined)[]) =>
    tallyOf(groups.flatMap((group) => [...new Set(group.flatMap(keysOf))]));
  const ids = countOf(({ trustedIds, weakIds }) => [...trustedIds, ...weakIds]);
  const entries = countOf((record) => [entryOf(record)]);
  const texts = countOf((record) => [textOf(record)]);
  const isShared = (id: string) => (ids.get(id) ?? 0) > 1;
  return groups.map((records) => {
    const latest = records[records.length - 1];
    const idIsShared = latest.trustedIds.some(isShared) || latest.weakIds.some(isShared);
    for (const record of records) distrust(record, isShared);
    const addressIsShared = latest.addresses.length > 0 && (entries.get(entryOf(latest)) ?? 0) > 1;
    return { records, latest, idIsShared, addressIsShared, textIsShared: (texts.get(textOf(latest)) ?? 0) > 1 };
  });
}

export function distrust(record: KeyedRecord, isDoubtful: (id: string) => boolean): void {
  if (!record.trustedIds.some(isDoubtful)) return;
  record.weakIds = [...record.weakIds, ...record.trustedIds.filter(isDoubtful)];
  record.trustedIds = record.trustedIds.filter((id) => !isDoubtful(id));
}

function groupRepeats<Record extends KeyedRecord>(records: Record[]): Record[][] {
  const groups: Record[][] = [];
  const byKey = new Map<string, Record[][]>();
  for (const repeated of groupBy(records, repeatKey).values()) {
    const [record] = repeated;
    const page = record.addresses.length > 0 ? `${entryOf(record)} ${record.fingerprint?.headline}` : undefined;
    const isVersioned = record.version !== undefined || record.revised !== undefined;
    const keys = [page, isVersioned ? record.trustedIds.at(-1) : undefined].filter((key) => key !== undefined);
    const rivals = keys.flatMap((key) => byKey.get(key)?.slice(-MOST_COMPARED) ?? []);
    const group = rivals.find((others) => areOneStory(record, others[others.length - 1]));
    if (group) group.push(...repeated);
    else groups.push(repeated);
    for (const key of group ? [] : keys) if (!byKey.get(key)?.push(repeated)) byKey.set(key, [repeated]);
  }
  return groups;
}

/** Two versions under one id, or one page listed twice, as under its AMP address. */
function areOneStory(record: KeyedRecord, other: KeyedRecord): boolean {
  const story: History = withRecord(emptyHistory(), other);
  const isOnePage = addressAgrees(record, story);
  if (record.trustedIds.some((id) => other.trustedIds.includes(id))) {
    if (record.version !== other.version) return true;
    const hasNoAddress = record.addresses.length === 0 || other.addresses.length === 0;
    const signs = isOnePage ? [headlineAgrees, dateAgrees, textIsAlike] : [textIsNear];
    if (record.revised !== other.revised && (hasNoAddress || signs.some((agrees) => agrees(record, story))))
      return true;
  }
  const sameDate = record.published === other.published || !record.published || !other.published;
  return isOnePage && sameDate && headlineAgrees(record, story) && textIsNear(record, story);
}

/** Older versions first. Of records that are not dated as versions, a takedown counts most, and then the longer text. */
function applyingOrder(first: KeyedRecord, second: KeyedRecord): number {
  return (
    (first.version ?? 0) - (second.version ?? 0) ||
    compareText(first.revised ?? "", second.revised ?? "") ||
    Number(first.takedown !== null) - Number(second.takedown !== null) ||
    Number(first.paid) - Number(second.paid) ||
    (first.fingerprint?.length ?? 0) - (second.fingerprint?.length ?? 0) ||
    compareText(first.fingerprint?.content ?? "", second.fingerprint?.content ?? "") ||
    compareText(first.ownId ?? "", second.ownId ?? "") ||
    compareText(first.published ?? "", second.published ?? "")
  );
}

function entryOf({ addresses, anchor }: KeyedRecord): string {
  return `${addresses[0]}#${anchor}`;
}

function textOf({ fingerprint }: KeyedRecord): string {
  return bodyHash(fingerprint?.content ?? "");
}

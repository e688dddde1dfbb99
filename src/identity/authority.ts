// Which of two records about one story counts for more, and whether a takedown still holds.
import { FINAL_VERSION, type Origin } from "../core/record.ts";
import { DAY_MS, HOUR_MS, MINUTE_MS } from "../core/time.ts";
import type { KeyedRecord, RecordFacts, Takedown } from "./record.ts";

const AUTHORITY: Record<Origin, number> = { push: 2, archive: 2, page: 1, feed: 0 };

/** Files that were copied together differ a little in their times, and that says nothing of their order. */
export const FILE_TIME_SLACK_MS = MINUTE_MS;

/** How far a local time can be from UTC. */
export const WIDEST_ZONE_MS = 14 * HOUR_MS;

export function authorityOf({ origin }: Pick<KeyedRecord, "origin">): number {
  return AUTHORITY[origin];
}

/** Whether it comes from the publisher's own system, and not from what the site shows to readers. */
export function isPrimary(record: Pick<KeyedRecord, "origin">): boolean {
  return authorityOf(record) === AUTHORITY.archive;
}

/** Between records of equal authority the later import wins, unless this shows it to be the older version. */
export function isOutdated(record: KeyedRecord, other: KeyedRecord): boolean {
  const versions = [record.version, other.version];
  const areNumbered = !versions.includes(undefined) || versions.includes(FINAL_VERSION);
  if (areNumbered && record.version !== other.version) return (record.version ?? 0) < (other.version ?? 0);
  if (record.revised && other.revised && record.revised !== other.revised) return record.revised < other.revised;
  if (record.takedown || !(other.takedown || (other.paid && !record.paid))) return false;
  // Within one import, the order in which the inputs were named says nothing.
  if (record.imported === other.imported) return record.asOf <= other.asOf + FILE_TIME_SLACK_MS;
  const isTombstone = other.origin === "feed" && other.revised !== undefined;
  if (other.takedown && isTombstone) return !isDatedAfter(record, other.takedown.since);
  return record.asOf < other.asOf - FILE_TIME_SLACK_MS;
}

/** Between records of unequal authority: whether one was revised later or, failing that, made later. */
export function isNewer(record: KeyedRecord, other: KeyedRecord, slack = 0): boolean {
  if (record.revised && other.revised) return record.revised > other.revised;
  return record.asOf > other.asOf + slack;
}

/** A takedown dates from its export or its revision, a draft's from its own date, and any other from its input. */
export function takedownOf(record: Omit<RecordFacts, "takedown">, kind: Takedown["kind"], reason: string): Takedown {
  const { origin, exported, revised, published, asOf } = record;
  const stated = exported ?? (origin === "page" || origin === "push" ? undefined : revised);
  if (stated) return { kind, reason, since: Date.parse(stated) };
  if (kind !== "draft" || origin === "push" || !published) return { kind, reason, since: asOf };
  const latest = Date.parse(published) + (published.includes("T") ? 0 : DAY_MS) + WIDEST_ZONE_MS;
  return { kind, reason, since: Math.min(latest, asOf) };
}

/** The takedown that no record has lifted, if there is one. `records` are in the order of a history. */
export function standingTakedown(records: readonly KeyedRecord[]): Takedown | null {
  const holds = (record: KeyedRecord) => {
    const { takedown, source } = record;
    if (!takedown) return false;
    const listing = records.filter((other) => !other.takedown);
    // One source's archive does not speak for another's.
    const isListedElsewhere = listing.some((other) => other.named && isPrimary(other) && other.source !== source);
    if (takedown.kind === "absence" && isListedElsewhere) return false;
    return !listing.some((other) => lifts(other, record, takedown, records));
  };
  return records.findLast(holds)?.takedown ?? null;
}

/** Whether a record has put the story behind a paywall, and none has lifted it. */
export function isPaid(records: readonly KeyedRecord[]): boolean {
  const free = records.filter(({ paid, takedown }) => !paid && !takedown);
  return records.some(
    (record) =>
      record.paid && !free.some((other) => lifts(other, record, { kind: "paywall", since: record.asOf }, records)),
  );
}

function lifts(
  record: KeyedRecord,
  hiding: KeyedRecord,
  { kind, since }: Omit<Takedown, "reason">,
  records: readonly KeyedRecord[],
): boolean {
  const lead = authorityOf(record) - authorityOf(hiding);
  if (lead === 0) return records.indexOf(record) > records.indexOf(hiding);
  return (lead > 0 || kind !== "paywall") && isDatedAfter(record, since);
}

/** A date in the future counts only as far as the moment when the record was made. */
function isDatedAfter({ origin, published, revised, asOf }: KeyedRecord, time: number): boolean {
  const dates = [published, revised].map((date) => (date ? Date.parse(date) : 0));
  return Math.min(origin === "push" && !revised ? asOf : Math.max(...dates), asOf) > time;
}

// `--sync`: a whole archive takes down the stories of its source that it no longer has.

import { counted } from "../../core/count.ts";
import { BywayError } from "../../core/errors.ts";
import type { Site } from "../../core/site.ts";
import { idsOf } from "../../core/story.ts";
import { FILE_TIME_SLACK_MS, standingTakedown } from "../../identity/authority.ts";
import { type History, withRecord } from "../../identity/history.ts";
import type { Match } from "../../identity/matcher.ts";
import { NOT_IN_ARCHIVE } from "../../identity/merge.ts";
import { keyRecord } from "../../identity/record.ts";
import { withoutWords } from "../../identity/story.ts";
import { inBatches } from "../../store/batches.ts";
import { readHistories } from "../../store/histories.ts";
import { findListedBy } from "../../store/stories.ts";
import type { Database } from "../../store/tables.ts";
import { isSitesOwn } from "./confine.ts";
import type { Arrival } from "./intake.ts";
import type { Ledger } from "./report.ts";

interface Sync {
  arrivals: readonly Arrival[];
  matches: readonly Match<Arrival>[];
  /** Why the inputs are no whole archive, if they are not. */
  incomplete: string | null;
  confirmed: boolean;
  site?: Site;
}

/** A takedown for each story that has gone. They are settled first, so that a refusal leaves everything as it was. */
export async function findAbsent(db: Database, sync: Sync, ledger: Ledger): Promise<Match<Arrival>[]> {
  const listed = sync.arrivals.filter(({ takedown }) => !takedown);
  const refusal = sync.incomplete ?? (listed.length === 0 ? "the input has no stories" : null);
  if (refusal) {
    ledger.warn(`--sync withdraws nothing, because ${refusal}.`);
    return [];
  }
  const absence = absenceFrom(listed);
  const newest = listed.reduce((latest, { published }) => (published && published > latest ? published : latest), "");
  const present = new Set(sync.matches.filter(hasOwnRecord).flatMap(({ ids }) => ids));
  const stored = await findListedBy(db, absence.source);
  const absent: Match<Arrival>[] = [];
  let spared = 0;
  for (const batch of inBatches(stored.filter(({ id }) => !present.has(id)))) {
    const histories = await readHistories(db, idsOf(batch));
    for (const { id, withdrawal } of batch) {
      const found = histories.get(id);
      if (found && sync.site && !isSitesOwn(found, sync.site)) continue;
      const history: History | undefined = found && withoutWords(found);
      if (!history || !standingTakedown(withRecord(history, absence).records)) continue;
      const decisions = [{ rule: "id" as const, records: [absence], collides: false }];
      if (arrivedAfter(history, absence.asOf, newest)) spared++;
      else absent.push({ ids: [id], history, hiddenByEditor: withdrawal !== null, decisions });
    }
  }
  const count = absent.filter(({ hiddenByEditor }) => !hiddenByEditor).length;
  if (!sync.confirmed)
    refuseMassWithdrawal(count, stored.filter(({ withdrawal }) => !withdrawal).length, absence.source);
  if (spared > 0) ledger.warn(`--sync spares ${counted(spared, "story")} that arrived after this archive was made.`);
  return absent;
}

function hasOwnRecord({ decisions }: Match<Arrival>): boolean {
  return decisions.some(({ rule }) => rule !== "hidden-copy");
}

/** The record that stands for a story's absence from these records' archive. */
function absenceFrom(listed: readonly Arrival[]): Arrival {
  const sources = new Set(listed.map(({ source }) => source));
  if (sources.size > 1) {
    throw new BywayError(
      "usage",
      `--sync works on one source, and the input has ${sources.size}. Name one with --source.`,
    );
  }
  const { origin, source, named, imported } = listed[0];
  const asOf = listed.reduce((earliest, record) => Math.min(earliest, record.asOf), imported);
  const takedown = { kind: "absence", reason: NOT_IN_ARCHIVE, since: asOf } as const;
  const nothing = { externalId: null, url: null, published: null, fingerprint: null, paid: false };
  return { ...keyRecord({ ...nothing, origin, source, named, asOf, imported, takedown }), listing: 0 };
}

/** A story that is dated before the archive's newest was there to be exported, whenever Byway first saw it. */
function arrivedAfter({ firstSeen, records }: History, archiveMade: number, newest: string): boolean {
  const slack = records.some(({ origin }) => origin === "archive") ? FILE_TIME_SLACK_MS : 0;
  const isOlder = records.some(({ published }) => published !== null && published < newest);
  return firstSeen !== null && firstSeen > archiveMade + slack && !isOlder;
}

/** Losing very many is more often a bad export than a decision. */
function refuseMassWithdrawal(count: number, total: number, source: string): void {
  const isMass = (count >= 3 && count > total / 2) || (count > 25 && count > total / 5);
  if (!isMass) return;
  throw new BywayError(
    "not-ready",
    `--sync would withdraw ${count} of the ${counted(total, "story")} from "${source}", so nothing was changed. ` +
      "Check that the export is complete, then confirm with --yes.",
  );
}

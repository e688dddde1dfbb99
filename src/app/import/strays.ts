import type { Match } from "../../identity/matcher.ts";
import { groupBy } from "../../math/tally.ts";
import type { Spool } from "../../store/spool.ts";
import { findStories } from "../../store/stories.ts";
import type { Database } from "../../store/tables.ts";
import type { Arrival, Spooled } from "./intake.ts";

/** Warnings of takedowns that reach no story, and were probably meant for another source's story with that id. */
export async function findStrays(
  db: Database,
  arrivals: readonly Arrival[],
  matches: readonly Match<Arrival>[],
  spool: Spool<Spooled>,
): Promise<string[]> {
  const unlinked = new Set(
    arrivals.filter(({ takedown, ownId, addresses }) => takedown && ownId && addresses.length === 0),
  );
  for (const { ids, decisions } of unlinked.size > 0 ? matches : []) {
    for (const record of ids.length > 0 ? decisions.flatMap(({ records }) => records) : []) unlinked.delete(record);
  }
  const strays = [...unlinked].flatMap(({ spooled, fingerprint }) =>
    spooled === undefined ? [] : { ...spool.get(spooled).fields, isBare: fingerprint === null },
  );
  const ownIds = strays.map(({ externalId }) => externalId);
  const rows = (await findStories(db, "externalId", ownIds)).filter((row) => !row.unpublished && !row.withdrawal);
  const shown = groupBy(rows, (row) => row.externalId);
  return strays.flatMap(({ externalId, title, isBare }) => {
    const meant = shown.get(externalId)?.find((row) => isBare || row.title === title);
    if (!meant) return [];
    return (
      `The id "${externalId}" is marked as not public, but "${meant.source}" has a story with that id, which stays public. ` +
      "To take it down, give that source or the story's link."
    );
  });
}

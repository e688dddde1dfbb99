// Keeps an import that a site's token makes away from every other source's stories.
import { belongsTo, isOnSite, type Site } from "../../core/site.ts";
import { mergeRecords, stateOf } from "../../identity/merge.ts";
import { sourceIdsOf } from "../../identity/record.ts";
import type { StoryHistory } from "../../identity/story.ts";
import { inBatches } from "../../store/batches.ts";
import { findByKeys, readHistories } from "../../store/histories.ts";
import type { Spool } from "../../store/spool.ts";
import type { Database } from "../../store/tables.ts";
import type { Arrival, Spooled } from "./intake.ts";
import type { Ledger } from "./report.ts";

export const NOT_THE_SITES = "not this site's page";

const ID_ALONE = { site: null, addresses: [], anchor: null, fingerprint: null };

export function isSitesOwn(history: StoryHistory, site: Site): boolean {
  return belongsTo({ ...stateOf(history), url: mergeRecords(history)?.url ?? null }, site);
}

/**
 * Leaves each record only the keys that are the site's to give out: its source's ids, and its own addresses. Any
 * other key could draw in another source's story, at once or when that source is next imported.
 */
export async function confine(
  db: Database,
  arrivals: readonly Arrival[],
  { site, spool, ledger }: { site: Site; spool: Spool<Spooled>; ledger: Ledger },
): Promise<Arrival[]> {
  const taken = await addressesOfOthers(db, arrivals, site);
  return arrivals.flatMap((arrival) => {
    const { at, fields } = spool.get(arrival.spooled as number);
    const addresses = arrival.addresses.slice(0, 1);
    const own = { ...arrival, addresses, trustedIds: sourceIdsOf(arrival), weakIds: [], formerSource: undefined };
    const isInside = isOnSite(fields.url, site);
    if (isInside && !taken.has(addresses[0])) return own;
    const fault = isInside
      ? `A story from another source than "${site.source}" has its address. Only a token for that source can change it.`
      : `This token is for ${site.url}, and the record's url is not there.`;
    // A takedown must reach the site's own story, whatever address comes with it.
    const goesById = own.takedown !== null && own.trustedIds.length > 0;
    if (!goesById || isInside) ledger.warn(`${at}: ${fault}`);
    if (goesById) return { ...own, ...ID_ALONE };
    ledger.skip(NOT_THE_SITES);
    return [];
  });
}

async function addressesOfOthers(db: Database, arrivals: readonly Arrival[], site: Site): Promise<Set<string>> {
  const [own, others] = [new Set<string>(), new Set<string>()];
  const holders = await findByKeys(db, [...new Set(arrivals.flatMap(({ addresses }) => addresses))]);
  for (const batch of inBatches(holders)) {
    for (const history of (await readHistories(db, batch)).values()) {
      const held = isSitesOwn(history, site) ? own : others;
      for (const address of history.addresses) held.add(address);
    }
  }
  return new Set([...others].filter((address) => !own.has(address)));
}

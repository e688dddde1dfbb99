// A file's name is a poor source, since one archive is saved under many names.
import { isPrimary } from "../../identity/authority.ts";
import { bodyHash } from "../../identity/fingerprint.ts";
import { MOST_SHARING } from "../../identity/matcher.ts";
import { type KeyedRecord, keyRecord, type RecordFacts } from "../../identity/record.ts";
import { largestFirst, tallyOf } from "../../math/tally.ts";
import { findByKeys, readHistories } from "../../store/histories.ts";
import { findListedBy } from "../../store/stories.ts";
import type { Database } from "../../store/tables.ts";

/** So many stories of a file are compared with the store. */
const SAMPLE_SIZE = 500;

/** A file with a new name continues an old source if most stories of the smaller of the two are in both. */
export async function sourceOfFile(db: Database, name: string, records: readonly RecordFacts[]): Promise<string> {
  const sample = records
    .filter(({ takedown }) => !takedown)
    .slice(0, SAMPLE_SIZE)
    .map(keyRecord);
  const bodies = sample.flatMap(({ fingerprint }) => (fingerprint ? bodyHash(fingerprint.content) : []));
  const stored = [...(await readHistories(db, await findByKeys(db, bodies, MOST_SHARING))).values()];
  const rows = new Set(sample.map(rowOf));
  const same = stored
    .flatMap((history) => history.records)
    .filter((record) => isPrimary(record) && rows.has(rowOf(record)));
  const [source, shared] = largestFirst(tallyOf(same.map((record) => record.source))).at(0) ?? [name, 0];
  if (source === name || (await findListedBy(db, name)).length > 0) return name;
  return shared > Math.min(sample.length, (await findListedBy(db, source)).length) / 2 ? source : name;
}

function rowOf({ ownId, addresses, fingerprint }: KeyedRecord): string {
  return `${ownId ?? addresses[0]} ${fingerprint?.content}`;
}

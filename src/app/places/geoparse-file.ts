import { basename } from "node:path";
import { BywayError, messageOf } from "../../core/errors.ts";
import type { Listener } from "../../core/progress.ts";
import type { Coordinates } from "../../core/record.ts";
import { describeToponym } from "../../geo/geoparser/geoparse.ts";
import { toponymsBySource } from "../../geo/geoparser/home.ts";
import { languageCode } from "../../ingest/language.ts";
import { readBytes } from "../../ingest/members.ts";
import { finish, type RawRecord } from "../../ingest/raw-record.ts";
import { fileBytes } from "../../ingest/streams.ts";
import { readHomes } from "../../store/homes.ts";
import type { Workspace } from "../runtime/workspace.ts";
import { openGazetteer } from "./geography.ts";

export interface GeoparsedRecord {
  id: string | null;
  /** Offsets count in the record's `text` exactly as it was given. */
  places: ReturnType<typeof describeToponym>[];
}

/** Finds the places in each record of a file, or of "-", and stores nothing. */
export async function geoparseFile(
  workspace: Workspace,
  path: string,
  listener: Listener = {},
): Promise<GeoparsedRecord[]> {
  const records = await readRecords(path, listener);
  const gazetteer = await openGazetteer(workspace);
  const homes = await readHomes(workspace.store.db);
  const stories = records.map((record) => {
    const { title, dateline, text = "", language = "", source } = record;
    const home = gazetteer.byId(homes.get(source ?? "")?.chosen ?? "");
    return { title, dateline, text, language: languageCode(language), source, home, coordinates: positionOf(record) };
  });
  return toponymsBySource(gazetteer, stories).map((toponyms, at) => ({
    id: records[at].id ?? null,
    places: toponyms.filter(({ field }) => field === "text").map(describeToponym),
  }));
}

function positionOf(raw: RawRecord): Coordinates | null {
  const entry = raw.lat === undefined ? null : finish(raw, {});
  return entry?.kind === "story" ? entry.record.coordinates : null;
}

/** Gives raw records, since cleaning the text would shift the offsets. */
async function readRecords(path: string, { onWarning }: Listener): Promise<RawRecord[]> {
  const records: RawRecord[] = [];
  const faults: string[] = [];
  try {
    for await (const item of readBytes(path === "-" ? process.stdin : fileBytes(path), { name: basename(path) }, {})) {
      if (item.kind === "raw") records.push(item);
      else if (item.kind === "broken") faults.push(`${item.at} (${item.reason}): ${item.detail}`);
      else if (item.kind === "warning") onWarning?.(item.message);
    }
    if (records.length === 0 && faults.length > 0) throw new Error(`the first fault is at ${faults[0]}`);
  } catch (cause) {
    const message = `Cannot read ${path}: ${messageOf(cause).replace(/\.$/, "")}. Give JSON Lines with a "text" in each record.`;
    throw new BywayError("bad-input", message, { cause });
  }
  for (const fault of faults) onWarning?.(`Skipped ${fault}`);
  return records;
}

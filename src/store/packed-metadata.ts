// The stories' metadata as the last training packed it, kept among that model's chunks. It only saves time: where it is
// missing or damaged, the rows of `stories` are read instead. It holds headlines, so a purge deletes it and no backup has it.
import { crc32 } from "node:zlib";
import { FORMAT } from "./migrations/migrate.ts";
import { insertPart } from "./models.ts";
import { deletePackedMetadata, PACKED_METADATA_PART, wasPurgedSince } from "./stories.ts";
import type { Database } from "./tables.ts";

/** It starts from the database's format, so what was packed before a migration changed `stories` does not pass. */
function checksumOf(bytes: Uint8Array): Buffer {
  return Buffer.from(Uint32Array.of(crc32(bytes, FORMAT)).buffer);
}

/** Stores metadata that was read at `revision`, unless a story has been purged since. */
export async function savePackedMetadata(db: Database, version: number, revision: number, bytes: Buffer) {
  await deletePackedMetadata(db);
  if (await wasPurgedSince(db, revision)) return;
  await insertPart(db, version, PACKED_METADATA_PART, Buffer.concat([checksumOf(bytes), bytes]));
}

export async function readPackedMetadata(db: Database, version: number): Promise<Buffer | undefined> {
  const ofModel = db.selectFrom("modelChunks").select("bytes").where("version", "=", version);
  const chunks = await ofModel.where("part", "=", PACKED_METADATA_PART).orderBy("start").execute();
  const stored = Buffer.concat(chunks.map(({ bytes }) => bytes));
  const bytes = stored.subarray(4);
  return checksumOf(bytes).equals(stored.subarray(0, 4)) ? bytes : undefined;
}

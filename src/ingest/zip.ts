import { isUtf8 } from "node:buffer";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Entry, ZipFile } from "yauzl";
import { BywayError, messageOf } from "../core/errors.ts";
import { LIMITS } from "./limits.ts";
import type { Bytes } from "./streams.ts";

/** The files of a zip archive by name. Each is unpacked as it is read. */
export type ZipFiles = Map<string, Bytes>;

/** How many more bytes may be unpacked. The outermost zip sets it, and those inside it draw on the same. */
export interface ZipAllowance {
  bytes?: number;
}

export function isZip(head: Buffer): boolean {
  return ["PK\x03\x04", "PK\x05\x06"].includes(head.toString("latin1", 0, 4));
}

/** A zip's index is at its end, so the stream is kept in a temporary file while `read` runs. */
export async function* readZip<Item, Result>(
  bytes: Bytes,
  allowance: ZipAllowance,
  read: (files: ZipFiles) => AsyncGenerator<Item, Result>,
): AsyncGenerator<Item, Result> {
  const { openPromise } = await import("yauzl");
  const folder = await mkdtemp(join(tmpdir(), "byway-zip-"));
  try {
    await writeFile(join(folder, "zip"), bytes);
    const zip = await openPromise(join(folder, "zip"), { autoClose: false }).catch((cause) => {
      const message = `The zip file is damaged or cut short (${messageOf(cause).split(".")[0]}). Copy it again.`;
      throw new BywayError("bad-input", message, { cause });
    });
    try {
      return yield* read(await listFiles(zip, allowance));
    } finally {
      zip.close();
    }
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

/** The stated sizes can be trusted, since yauzl stops at a file that outgrows its own. */
async function listFiles(zip: ZipFile, allowance: ZipAllowance): Promise<ZipFiles> {
  if (zip.entryCount > LIMITS.zipFiles) {
    throw new BywayError(
      "bad-input",
      `The zip file is past the limit of ${LIMITS.zipFiles.toLocaleString("en")} files.`,
    );
  }
  allowance.bytes ??= Math.max(LIMITS.feed, zip.fileSize * LIMITS.zipExpansion);
  const files: [string, Bytes][] = [];
  for await (const entry of zip.eachEntry()) {
    if (entry.isEncrypted()) throw new BywayError("bad-input", "The zip file has a password. Unpack it first.");
    allowance.bytes -= entry.uncompressedSize;
    if (allowance.bytes < 0) {
      throw new BywayError("bad-input", `The zip data grows past the limit of ${LIMITS.zipExpansion} times its size.`);
    }
    async function* unpack(): AsyncGenerator<Uint8Array> {
      yield* await zip.openReadStreamPromise(entry);
    }
    if (!entry.fileName.endsWith("/")) files.push([nameOf(entry), { [Symbol.asyncIterator]: unpack }]);
  }
  return new Map(files.sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** macOS and Info-ZIP write names in UTF-8 without saying so. */
function nameOf({ fileName, fileNameRaw }: Entry): string {
  return (isUtf8(fileNameRaw) ? fileNameRaw.toString().replaceAll("\\", "/") : fileName).normalize("NFC");
}

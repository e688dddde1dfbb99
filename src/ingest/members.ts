import { pipeline, Readable } from "node:stream";
import { BywayError, messageOf } from "../core/errors.ts";
import type { ReadOptions } from "../core/record.ts";
import { refuseSourceFile } from "./built/site-source.ts";
import { cleanLine } from "./clean.ts";
import type { Extent, Place } from "./document.ts";
import { broken, type Item, isWholeDocument } from "./draft.ts";
import { toEntries } from "./entries.ts";
import { UnknownFormat } from "./formats.ts";
import { LIMITS } from "./limits.ts";
import { LEFT_OUT, pathFilter } from "./path-filter.ts";
import { readDocument } from "./read.ts";
import { type Bytes, gunzipped, peekBytes } from "./streams.ts";

/** A file of a folder or archive. */
export interface Member {
  name: string;
  bytes: Bytes;
  options: ReadOptions;
}

const READABLE =
  /\.(md|markdown|mdx|mdown|x?html?|txt|xml|rss|atom|rdf|nitf|wxr|json|jsonl|ndjson|csv|tsv|tar|tgz)(\.gz)?$/i;
const TABLE = /\.(json|jsonl|ndjson|csv|tsv)(\.gz)?$/i;
/** Hidden files, a repository's own papers, and the partials and section lists that generators name with an underscore. */
const NOT_A_STORY =
  /(^|\/)(\.[^./]|(node_modules|__MACOSX|_layouts|_includes|_site|archetypes)\/|_[^/]*\.mdx?$|(readme|license|changelog|contributing|robots|404)\.\w+$)/i;

/** One file or body, unpacked if it is gzip or tar. Nothing is written to disk. */
export async function* readBytes(
  bytes: Bytes,
  place: Place,
  options: ReadOptions,
  depth = 0,
): AsyncGenerator<Item, Extent> {
  const source = bytes[Symbol.asyncIterator]();
  try {
    const [head, all] = await peekBytes(await gunzipped({ [Symbol.asyncIterator]: () => source }), 512);
    if (!isTar(head)) return yield* readDocument(all, place, options);
    if (depth >= LIMITS.archives)
      throw new BywayError("bad-input", `Archives are nested past the limit of ${LIMITS.archives} levels.`);
    return yield* readMembers(tarMembers(all, options), depth + 1);
  } finally {
    // Not awaited: a read that is still pending on a pipe would hold up the error.
    source.return?.().catch(() => {});
  }
}

/** A file that cannot be read costs only itself. */
export async function* readMembers(members: AsyncIterable<Member>, depth = 0): AsyncGenerator<Item, Extent> {
  let extent: Extent = "archive";
  let isWanted: ((name: string) => boolean) | undefined;
  for await (const { name, bytes, options } of members) {
    const label = cleanLine(name);
    refuseSourceFile(label);
    isWanted ??= pathFilter(options);
    if (!isWanted(name)) {
      yield { kind: "ignored", at: label, reason: LEFT_OUT };
      continue;
    }
    async function* items(): AsyncGenerator<Item> {
      if (!READABLE.test(name) || NOT_A_STORY.test(name)) throw new UnknownFormat(name);
      if ((yield* readBytes(bytes, { name, isMember: true }, options, depth)) === "part") extent = "part";
    }
    try {
      // Each table has its own day-month order, while pages share their folder's.
      for await (const item of TABLE.test(name) ? toEntries(items(), options) : items()) {
        yield located(item, label);
      }
    } catch (error) {
      if (error instanceof BywayError && error.kind === "usage") throw error;
      if (error instanceof UnknownFormat) yield { kind: "ignored", at: label, reason: "not a story file" };
      else yield broken(label, "unreadable file", messageOf(error));
    }
  }
  return extent;
}

function located(item: Item, file: string): Item {
  if (item.kind === "warning") return { ...item, message: `${file}: ${item.message}` };
  if (isWholeDocument(item.at)) return { ...item, at: file };
  const at = `${file}, ${item.at}`;
  return item.kind === "broken" || item.kind === "ignored" ? { ...item, at } : { ...item, at, file };
}

/** Text may have "mustard" at the magic word's offset, but it has no zero bytes. */
function isTar(head: Buffer): boolean {
  return head.toString("latin1", 257, 262) === "ustar" && head[262] <= 32 && head.includes(0);
}

async function* tarMembers(bytes: Bytes, options: ReadOptions): AsyncGenerator<Member> {
  const archive = (await import("tar-stream")).extract();
  pipeline(Readable.from(bytes), archive, () => {});
  for await (const entry of archive) {
    const chunks = (entry as Bytes)[Symbol.asyncIterator]();
    // With no `return`, a reader that stops early cannot close the archive.
    const rest = { [Symbol.asyncIterator]: () => ({ next: () => chunks.next() }) };
    if (entry.header.type === "file") yield { name: entry.header.name.replace(/^\.?\//, ""), bytes: rest, options };
    while (!(await chunks.next()).done);
  }
}

import { pipeline, Readable } from "node:stream";
import { BywayError, messageOf } from "../core/errors.ts";
import type { ReadOptions } from "../core/record.ts";
import { builtSiteCheck } from "./built/packed-site.ts";
import { refuseSourceFile } from "./built/site-source.ts";
import { cleanLine } from "./clean.ts";
import type { Extent, FileInfo, Member } from "./decoded-file.ts";
import { withDateOrder } from "./entries.ts";
import { UnknownFormat } from "./formats.ts";
import { LIMITS } from "./limits.ts";
import { LEFT_OUT, pathFilter } from "./path-filter.ts";
import { withPlatformExports } from "./platform-exports.ts";
import { broken, isWholeDocument, type RawEntry } from "./raw-record.ts";
import { readDocument } from "./read.ts";
import { type Bytes, gunzipped, peekBytes } from "./streams.ts";
import { isZip, readZip, type ZipAllowance, type ZipFiles } from "./zip.ts";

const READABLE =
  /\.(md|markdown|mdx|mdown|x?html?|txt|xml|rss|atom|rdf|nitf|wxr|json|jsonl|ndjson|csv|tsv|xlsx|tar|tgz|zip)(\.gz)?$/i;
/** A folder of drafts, or a file such as "drafts.csv" beside the others. */
const DRAFTS = /(^|\/)_?drafts(\/|\.(csv|tsv|json|jsonl|xlsx)$)/i;
const TABLE = /\.(json|jsonl|ndjson|csv|tsv|xlsx)(\.gz)?$/i;
/** Hidden files, a repository's own papers, and the partials and section lists that generators name with an underscore. */
const NOT_A_STORY =
  /(^|\/)(\.[^./]|~\$|(node_modules|__MACOSX|_layouts|_includes|_site|archetypes)\/|_[^/]*\.mdx?$|(readme|license|changelog|contributing|robots|404)\.\w+$)/i;

/** How an Excel 97 workbook starts, and a newer one that has a password. */
const OLD_OFFICE = "d0cf11e0";

/** The archives that a file lies in. */
interface Nesting {
  depth: number;
  allowance: ZipAllowance;
}

/** One file or body, unpacked if it is gzip, tar or zip. */
export async function* readBytes(
  bytes: Bytes,
  fileInfo: FileInfo,
  options: ReadOptions,
  { depth, allowance }: Nesting = { depth: 0, allowance: {} },
): AsyncGenerator<RawEntry, Extent> {
  const source = bytes[Symbol.asyncIterator]();
  try {
    const [head, all] = await peekBytes(await gunzipped({ [Symbol.asyncIterator]: () => source }), 512);
    if (head.toString("hex", 0, 4) === OLD_OFFICE) throw notAWorkbook();
    if (!isTar(head) && !isZip(head)) return yield* readDocument(all, fileInfo, options);
    if (depth >= LIMITS.archives)
      throw new BywayError("bad-input", `Archives are nested past the limit of ${LIMITS.archives} levels.`);
    const inner = { depth: depth + 1, allowance };
    if (isTar(head)) return yield* readMembers(tarMembers(all, options), inner);
    return yield* readZip(all, allowance, (files) => readZipped(files, options, inner));
  } finally {
    // Not awaited: a read that is still pending on a pipe would hold up the error.
    source.return?.().catch(() => {});
  }
}

/** A file that cannot be read is reported, and the others are still read. */
export async function* readMembers(
  members: AsyncIterable<Member> | Member[],
  nesting?: Nesting,
): AsyncGenerator<RawEntry, Extent> {
  let extent: Extent = "archive";
  for await (const member of withPlatformExports(wanted(members))) {
    if ("kind" in member) {
      yield member;
      continue;
    }
    const { name, bytes, options } = member;
    const label = cleanLine(name);
    async function* items(): AsyncGenerator<RawEntry> {
      if (!READABLE.test(name) || NOT_A_STORY.test(name)) throw new UnknownFormat(name);
      if ((yield* readBytes(bytes, { name, isMember: true }, options, nesting)) === "part") extent = "part";
    }
    try {
      // Each table has its own day-month order, while pages share their folder's.
      for await (const item of TABLE.test(name) ? withDateOrder(items(), options) : items()) {
        yield located(item.kind === "raw" && DRAFTS.test(name) ? { ...item, status: "draft" } : item, label);
      }
    } catch (error) {
      if (error instanceof BywayError && error.kind === "usage") throw error;
      if (error instanceof UnknownFormat) yield { kind: "ignored", at: label, reason: "not a story file" };
      else yield broken(label, "unreadable file", messageOf(error));
    }
  }
  return extent;
}

async function* wanted(members: AsyncIterable<Member> | Member[]): AsyncGenerator<Member | RawEntry> {
  const refuseBuiltSite = builtSiteCheck();
  let isWanted: ((name: string) => boolean) | undefined;
  for await (const member of members) {
    const label = cleanLine(member.name);
    refuseSourceFile(label);
    isWanted ??= pathFilter(member.options);
    if (!isWanted(member.name)) {
      yield { kind: "ignored", at: label, reason: LEFT_OUT };
      continue;
    }
    refuseBuiltSite(label);
    yield member;
  }
}

async function* readZipped(files: ZipFiles, options: ReadOptions, nesting: Nesting): AsyncGenerator<RawEntry, Extent> {
  if (files.has("xl/workbook.xml")) return yield* (await import("./formats/xlsx.ts")).readWorkbook(files, options);
  if (files.has("[Content_Types].xml") || files.has("mimetype")) throw notAWorkbook();
  const wrapper = wrappingFolder([...files.keys()].filter((name) => !NOT_A_STORY.test(name)));
  const unwrapped = (name: string) => (name.startsWith(wrapper) ? name.slice(wrapper.length) : name);
  return yield* readMembers(
    [...files].map(([name, bytes]) => ({ name: unwrapped(name), bytes, options })),
    nesting,
  );
}

/** Zipping a folder puts its name before every path, but a page's path is its id. Two names say what the files are. */
function wrappingFolder(names: string[]): string {
  const [folder = ""] = /^(?!_?drafts\/|posts\/\d+\.)[^/]+\//.exec(names[0] ?? "") ?? [];
  return names.every((name) => name.startsWith(folder)) ? folder : "";
}

function notAWorkbook(): BywayError {
  return new BywayError(
    "bad-input",
    "Byway cannot read this kind of office document. Save a spreadsheet as .xlsx with no password, or as CSV.",
  );
}

function located(item: RawEntry, file: string): RawEntry {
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

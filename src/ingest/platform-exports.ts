// Substack and Medium export a whole account: posts, and beside them subscriber lists, sessions and other private files.
import { createReadStream } from "node:fs";
import { basename, dirname, join } from "node:path";
import { BywayError } from "../core/errors.ts";
import { decodeWhole } from "./decode.ts";
import type { Member } from "./decoded-file.ts";
import { possibleHeaders } from "./formats/csv-header.ts";
import { isSubstackIndex } from "./formats/table.ts";
import { LIMITS, tooLarge } from "./limits.ts";
import { broken, type RawEntry } from "./raw-record.ts";
import { isMediumPost } from "./sniff.ts";
import { type Bytes, peekBytes } from "./streams.ts";

const HEAD_BYTES = 16 * 1024;
const SUBSTACK_INDEX = /^(.*\/)?posts\.csv$/s;
/** "posts/1234.slug.html", or such a file on its own, where the id is too long to be a chapter's number. */
const SUBSTACK_BODY = /^(.*\/)??(?:posts\/(\d+(?:\.[^/]*)?)|(\d{6,}\.[^/]+))\.html$/s;
const SUBSTACK_LIST = /^(.*\/)?email_list\.([\w-]+)\.csv$/s;
const SUBSTACK_STATISTICS = /\.(opens|delivers)\.csv$/;
const MEDIUM_POST = /^(.*\/|)posts\/[^/]+$/s;
const MEDIUM_ACCOUNT =
  /(^|\/)(audience|blocks|bookmarks|claps|highlights|interests|ips|lists|notes|partner-program|profile|sessions|twitter|\w+-following)\/[^/]+\.html$/;

/**
 * Passes on the files of a folder or archive, but for those that belong to such an export and mean nothing alone.
 * Files come in any order, so those that only a later one can explain are held until the end.
 */
export async function* withPlatformExports(
  members: AsyncIterable<Member | RawEntry>,
): AsyncGenerator<Member | RawEntry> {
  const held = new BufferedFiles();
  const indexes: Member[] = [];
  const bodies: Member[] = [];
  const accountPages: Member[] = [];
  const subdomains = new Map<string, string>();
  let mediumRoot: string | undefined;
  const isInMedium = ({ name }: Member) =>
    mediumRoot !== undefined && name.startsWith(mediumRoot) && name.endsWith(".html");

  for await (const given of members) {
    if ("kind" in given) {
      yield given;
      continue;
    }
    const { name } = given;
    const list = SUBSTACK_LIST.exec(name);
    if (list) subdomains.set(list[1] ?? "", list[2]);
    if (list || SUBSTACK_STATISTICS.test(name)) {
      yield notAStory(given);
      continue;
    }
    const mayBelong = SUBSTACK_INDEX.test(name) || name.endsWith(".html");
    const [head, member] = mayBelong ? await withHead(given) : ["", given];
    const isPost = isMediumPost({ head });
    if (isPost) mediumRoot = MEDIUM_POST.exec(name)?.[1] ?? mediumRoot;
    if (SUBSTACK_INDEX.test(name) && isIndex(head)) indexes.push(await held.keep(member));
    else if (SUBSTACK_BODY.test(name) && isFragment(head)) bodies.push(await held.keep(member));
    else if (MEDIUM_ACCOUNT.test(name) || (!isPost && isInMedium(member))) accountPages.push(await held.keep(member));
    else yield member;
  }

  yield* accountPages.map((page) => (isInMedium(page) ? notAStory(page) : page));
  for (const index of indexes) {
    const root = rootOf(index);
    yield* substackPosts(
      index,
      bodies.filter((body) => rootOf(body) === root),
      subdomains.get(root),
    );
  }
  for (const { name } of bodies.filter((body) => !indexes.some((index) => rootOf(index) === rootOf(body)))) {
    yield broken(
      name,
      "no posts.csv",
      "It looks like a Substack post, and only posts.csv tells whether that is public. Import the whole export.",
    );
  }
}

/** On their own, the files in a Substack export's "posts" folder do not show which are drafts or paid. */
export async function refusePartOfExport(path: string): Promise<void> {
  const posts = [path, dirname(path)].find((folder) => basename(folder) === "posts");
  if (!posts) return;
  const index = join(dirname(posts), "posts.csv");
  const [head] = await withHead({ name: index, bytes: createReadStream(index, { end: HEAD_BYTES - 2 }), options: {} });
  if (isIndex(head)) {
    throw new BywayError(
      "bad-input",
      `Cannot import ${path}. It is part of a Substack export. Import ${dirname(posts)} whole.`,
    );
  }
}

/** Whether a file that starts with `head` shows its folder to be such an export. */
export function marksExport(name: string, head: string): boolean {
  return isMediumPost({ head }) || (SUBSTACK_INDEX.test(name) && isIndex(head));
}

async function* substackPosts(index: Member, files: Member[], subdomain: string | undefined): AsyncGenerator<RawEntry> {
  const { substackItems } = await import("./formats/substack.ts");
  const bodies = new Map<string, string>();
  for (const { name, bytes } of files) {
    bodies.set(name.replace(/^.*\/|\.html$/gs, ""), await decodeWhole(bytes, name, LIMITS.record));
  }
  const { baseUrl, encoding } = index.options;
  const home = baseUrl ?? (subdomain && `https://${subdomain}.substack.com/`);
  yield* substackItems({ index: await decodeWhole(index.bytes, index.name, LIMITS.feed, encoding), bodies, home });
}

function isIndex(head: string): boolean {
  return possibleHeaders(head).some(({ cells }) => isSubstackIndex(cells.map((cell) => cell.replace(/\W/g, ""))));
}

/** A body alone: no whole page, and no front matter. */
function isFragment(head: string): boolean {
  return !/^\s*(---|\+\+\+)|<(!doctype|html|head|body|title|article)[\s>]/i.test(head);
}

/** The export's own folder. */
function rootOf({ name }: Member): string {
  return (SUBSTACK_INDEX.exec(name) ?? SUBSTACK_BODY.exec(name))?.[1] ?? "";
}

function notAStory({ name }: Member): RawEntry {
  return { kind: "ignored", at: name, reason: "not a story file" };
}

/** A file that cannot be opened has no head. Whoever reads it next reports it. */
async function withHead(member: Member): Promise<[string, Member]> {
  try {
    const [head, bytes] = await peekBytes(member.bytes, HEAD_BYTES);
    return [head.toString("utf8", 0, HEAD_BYTES), { ...member, bytes }];
  } catch (error) {
    return ["---", { ...member, bytes: { [Symbol.asyncIterator]: () => ({ next: () => Promise.reject(error) }) } }];
  }
}

/** Files in memory, up to a limit. */
class BufferedFiles {
  #size = 0;

  async keep(member: Member): Promise<Member> {
    const chunks: Uint8Array[] = [];
    for await (const chunk of member.bytes) {
      chunks.push(chunk);
      this.#size += chunk.length;
      if (this.#size > LIMITS.export) throw tooLarge("The export", LIMITS.export);
    }
    async function* bytes(): Bytes {
      yield* chunks;
    }
    return { ...member, bytes: bytes() };
  }
}

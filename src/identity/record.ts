// A record as matching sees it: its keys, which are all hashes, and what ranks it against other records.
import type { Origin, RecordIdentity } from "../core/record.ts";
import { anchorOf, urlKey } from "../core/url.ts";
import { digest } from "./digest.ts";
import { type Fingerprint, textKeys } from "./fingerprint.ts";

/** Why a record says that its story is not public. */
export interface Takedown {
  reason: string;
  /** A record of another authority lifts it only if it is dated after this. In milliseconds since 1970. */
  since: number;
  /** A draft is yet to be published, and an absence is a `--sync` that missed the story in its archive. */
  kind: "draft" | "paywall" | "removal" | "absence";
}

export interface KeyedRecord {
  origin: Origin;
  source: string;
  /** Whether somebody chose the source's name. A file's name was not chosen for it. */
  named: boolean;
  /** The file's name that `--source` stands in for. An earlier import may have used it. */
  formerSource?: string;
  ownId: string | null;
  /** Ids that identify a story by themselves, and those that do not, such as a row number. */
  trustedIds: string[];
  weakIds: string[];
  /** Whether the id is known to be a CMS's or a wire's, and so holds even if all else has changed. */
  firm: boolean;
  site: string | null;
  /** Its link, and then its GUID if that is another address. */
  addresses: string[];
  anchor: string | null;
  published: string | null;
  /** Null for a takedown that only names its story. */
  fingerprint: Fingerprint | null;
  version?: number;
  revised?: string;
  /** When its input was made, and when it was imported, in milliseconds since 1970. */
  asOf: number;
  imported: number;
  takedown: Takedown | null;
  paid: boolean;
}

/** What an import knows of a record once it has settled the source. */
export interface RecordFacts
  extends Omit<RecordIdentity, "source" | "sourceMayChange">,
    Pick<KeyedRecord, "source" | "named" | "formerSource" | "published" | "fingerprint">,
    Pick<KeyedRecord, "asOf" | "imported" | "takedown" | "paid"> {}

/** An address, a URN, a tag URI, a UUID or a long hash. */
const GUID = /^(https?:\/\/|urn:|tag:)|^\{?[\da-f-]{24,}\}?$/i;
const WORDPRESS_GUID = /^([^?]+)\?(?:post_type=[\w-]+&(?:#038;)?)?p=(\d+)$/;
const SCOPE_LENGTH = 8;

export function keyRecord(facts: RecordFacts): KeyedRecord {
  const { origin = "archive", externalId, guid, url, exported: _, ...rest } = facts;
  const { source, named, formerSource, version, revised } = rest;
  const link = url === null ? null : urlKey(url);
  const guidAddress = externalId === null ? null : urlKey(externalId);
  // An export's own number for a post counts for more than the one in its GUID.
  const posts = [externalId, guid?.endsWith(`p=${externalId}`) ? guid : null].flatMap(wordPressPost);
  // A feed's GUID that only repeats its link says no more than the link does.
  const id =
    guidAddress !== null && guidAddress === link && (origin === "feed" || origin === "page") ? null : externalId;
  const guids = [id, guid].flatMap((one) => (one && GUID.test(one) ? scopedId("", urlKey(one) ?? one) : []));
  const inSource = id === null ? [] : [scopedId(source, id)];
  const isTrusted = named || origin === "push" || guids.length > 0;
  return {
    ...rest,
    origin,
    ownId: externalId === null ? null : nameKey(externalId),
    trustedIds: [...new Set([...(isTrusted ? inSource : []), ...posts, ...guids])],
    weakIds: [...(isTrusted ? [] : inSource), ...(id !== null && formerSource ? [scopedId(formerSource, id)] : [])],
    firm: posts.length > 0 || version !== undefined || (revised !== undefined && guids.length > 0),
    site: link?.split(/[/?#]/, 1)[0] ?? null,
    addresses: [...new Set([link, origin === "feed" ? guidAddress : null])].flatMap((one) =>
      one ? addressKey(one) : [],
    ),
    anchor: link && anchorOf(url) && digest("anchor", anchorOf(url)),
  };
}

/** The key of an id as an input wrote it, or of one of Byway's own. */
export function nameKey(name: string): string {
  return digest("name", name);
}

export function addressKey(link: string): string {
  return digest("address", link);
}

/** Every id of a record, trusted or not. */
export function allIds({ trustedIds, weakIds }: KeyedRecord): string[] {
  return [...trustedIds, ...weakIds];
}

/** The trusted ids that its own source gave out. */
export function sourceIdsOf({ source, trustedIds }: KeyedRecord): string[] {
  return trustedIds.filter((id) => sameScope(id, scopedId(source, "")));
}

/** Whether two ids were given out by one source. GUIDs belong to none. */
export function sameScope(first: string, second: string): boolean {
  const scope = first.slice(0, SCOPE_LENGTH);
  return second.startsWith(scope) && scope !== GUID_SCOPE;
}

/** What a record shares with its own repeat in a later import. */
export function repeatKey({ source, ownId, addresses, anchor, fingerprint }: KeyedRecord): string {
  return digest("repeat", source, ownId, addresses[0] ?? null, anchor, fingerprint?.content ?? null);
}

/** The key of one entry of a page that has many. */
export function entryKey({ addresses, anchor }: KeyedRecord): string[] {
  return anchor === null ? [] : [digest("entry", addresses[0], anchor)];
}

/** All that a record can find a story by, and be found by. */
export function lookupKeys(record: KeyedRecord): string[] {
  const { addresses, fingerprint } = record;
  const ofContent = fingerprint ? [repeatKey(record), ...textKeys(fingerprint)] : [];
  return [...allIds(record), ...addresses, ...entryKey(record), ...ofContent];
}

const GUID_SCOPE = scopedId("", "").slice(0, SCOPE_LENGTH);

function scopedId(scope: string, id: string): string {
  return digest("scope", scope).slice(0, SCOPE_LENGTH) + digest("id", id);
}

/** The GUID "https://example.org/?p=100" is post 100 of example.org, whose export goes by that number. */
function wordPressPost(guid: string | null | undefined): string[] {
  const [, home, post] = WORDPRESS_GUID.exec(guid ?? "") ?? [];
  const site = home && urlKey(home);
  return site ? [scopedId(site.replace(/\/index\.php$/, ""), post)] : [];
}

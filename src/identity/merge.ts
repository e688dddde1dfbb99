// Builds the one story that readers see from the records in its history.
import type { StoryFields } from "../core/record.ts";
import { urlKey } from "../core/url.ts";
import { compareText } from "../math/sorted.ts";
import { authorityOf, isNewer, isPaid, standingTakedown } from "./authority.ts";
import { digest } from "./digest.ts";
import { bodyHash, contentHash, titleHash } from "./fingerprint.ts";
import { addressKey, type KeyedRecord, nameKey } from "./record.ts";
import type { StoryHistory } from "./story.ts";

export interface MergedStory extends StoryFields {
  urlKey: string | null;
  paid: boolean;
  contentHash: string;
  /** Of all the above, to tell an edit from a repeat. */
  recordHash: string;
}

/** What can change about a story while its words stay. */
export interface StoryState {
  source: string;
  otherSources: string[];
  /** The keys of its other ids and addresses. */
  aliases: string[];
  /** Why its source has taken it down, if it has. */
  takedown: string | null;
}

/** The reasons for a takedown that Byway gives itself. */
export const ERASED = "erased by a purge";
export const NOT_IN_ARCHIVE = "no longer in its archive";

/** The strongest record leads, and the others fill its gaps. Null if no record has had the story as public. */
export function mergeRecords({ records, textFrom }: StoryHistory): MergedStory | null {
  const paid = isPaid(records);
  const ranked = records.toReversed().flatMap((record) => (record.fields ? { ...record, fields: record.fields } : []));
  const [lead] = ranked;
  if (!lead || !textFrom) return null;
  function first<Name extends keyof StoryFields>(name: Name, among = ranked): StoryFields[Name] {
    return (among.find(({ fields }) => isGiven(fields[name])) ?? lead).fields[name];
  }
  const newer = ranked.filter(
    (record) => !record.takedown && authorityOf(record) < authorityOf(lead) && isNewer(record, lead),
  );
  const latest = [...newer.sort((a, b) => b.asOf - a.asOf), ...ranked];
  const [url, latestUrl] = [first("url"), first("url", latest)];
  const [source] = sourcesOf(ranked);
  const fields: StoryFields = {
    ...lead.fields,
    ...Object.fromEntries(ranked.toReversed().flatMap((record) => givenIn(record.fields))),
    externalId: first("externalId", [...ranked.filter((record) => record.source === source), ...ranked]),
    url: url && latestUrl && urlKey(url) === urlKey(latestUrl) ? url : latestUrl,
    title: first("title", latest),
    // A feed's summary of a paid story may be cut from its body.
    excerpt: paid ? (ranked.find((record) => record.paid)?.fields.excerpt ?? null) : first("excerpt"),
    embargo: (ranked.find(({ takedown }) => !takedown) ?? lead).fields.embargo,
  };
  const content = bodyHash(textFrom.fingerprint.content) + titleHash(contentHash(fields.title, ""));
  // Empty fields are left out, so that a field that is added later does not make every story look edited.
  const recordHash = digest(content, JSON.stringify(givenIn({ ...fields, paid }).sort()));
  return { ...fields, urlKey: fields.url && urlKey(fields.url), paid, contentHash: content, recordHash };
}

/** `shown` has the id and address that the story goes by. All its others are aliases. */
export function stateOf(history: StoryHistory, shown?: Pick<MergedStory, "externalId" | "urlKey">): StoryState {
  const { records, names, addresses, textFrom } = history;
  const withFields = records.filter(({ fields }) => fields);
  const [source, ...otherSources] = sourcesOf(withFields.length > 0 ? withFields : records);
  const aliases = new Set([...names, ...records.flatMap(({ ownId }) => ownId ?? []), ...addresses]);
  if (shown?.externalId) aliases.delete(nameKey(shown.externalId));
  if (shown?.urlKey) aliases.delete(addressKey(shown.urlKey));
  const takedown = standingTakedown(records)?.reason ?? (textFrom ? null : ERASED);
  return { source, otherSources, aliases: [...aliases].sort(), takedown };
}

function givenIn(fields: object): [string, unknown][] {
  return Object.entries(fields).filter(([, value]) => isGiven(value));
}

function isGiven(value: unknown): boolean {
  return Boolean(Array.isArray(value) ? value.length : value);
}

/** The story's own source first, in an order that does not depend on that of the imports. */
function sourcesOf(records: readonly KeyedRecord[]): string[] {
  const sorted = records.toSorted(
    (a, b) =>
      authorityOf(b) - authorityOf(a) ||
      Number(b.named) - Number(a.named) ||
      Number(b.origin === "archive") - Number(a.origin === "archive") ||
      compareText(a.source, b.source),
  );
  return [...new Set(sorted.map(({ source }) => source))];
}

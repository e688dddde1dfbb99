import type { Entry } from "../../core/record.ts";
import { urlKey } from "../../core/url.ts";
import { wideHash } from "../../math/hash.ts";
import { compareText } from "../../math/sorted.ts";
import { isStory } from "../raw-record.ts";

const MOST_MARKS = 200;

/** How far a poll has read a feed. */
export interface Bookmark {
  /** When it polled. */
  at: string;
  /** Hashes of the items that it saw, the newest first. */
  marks: number[];
  /** The date of the newest. */
  newest: string | null;
}

export function bookmarkOf(entries: readonly Entry[], now: Date): Bookmark {
  const at = now.toISOString();
  // A date that is still ahead is a mistake, and would make every later item look old.
  const pastDate = (entry: Entry) => [dateOf(entry) ?? ""].find((date) => date <= at) ?? "";
  const items = entries.filter(isStory).sort((first, second) => compareText(pastDate(second), pastDate(first)));
  return { at, marks: items.slice(0, MOST_MARKS).map(markOf), newest: (items[0] && pastDate(items[0])) || null };
}

/** Whether these items go back to the bookmark, so that none can be missing in between. */
export function reaches(entries: readonly Entry[], bookmark: Bookmark): boolean {
  const items = entries.filter(isStory);
  const old = items.filter((item) => isOld(item, bookmark));
  const canTell = bookmark.marks.length > 0 || (bookmark.newest !== null && items.some(dateOf));
  // One old item proves nothing, since it may be pinned to the feed.
  return !canTell || old.length >= Math.min(2, items.length) || old.some((item) => markOf(item) === bookmark.marks[0]);
}

/** Whether the last poll saw the item, or it is older than the items that poll saw. */
export function isOld(entry: Entry, { marks, newest }: Bookmark): boolean {
  const date = dateOf(entry);
  return marks.includes(markOf(entry)) || (date !== null && newest !== null && date < newest);
}

export function markOf(entry: Entry): number {
  if (!isStory(entry)) return wideHash(JSON.stringify(entry));
  const { externalId, url } = entry.kind === "story" ? entry.record : entry.identity;
  const title = entry.kind === "story" ? entry.record.title : entry.content?.title;
  return wideHash(externalId ?? `${urlKey(url ?? "")} ${title}`);
}

function dateOf(entry: Entry): string | null {
  if (entry.kind === "hidden") return entry.content?.published ?? null;
  return entry.kind === "story" ? entry.record.published : null;
}

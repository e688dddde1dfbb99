import { DAY_MS } from "../../core/time.ts";
import type { ParsedFeed } from "../../ingest/formats/feed.ts";
import { type Bookmark, bookmarkOf } from "../../ingest/site/bookmark.ts";
import { catchUp } from "../../ingest/site/catch-up.ts";
import type { Fetched } from "../../ingest/site/fetched.ts";
import type { CrawlSession } from "../../ingest/site/session.ts";
import type { FeedRow } from "../../store/feeds.ts";
import type { Workspace } from "../runtime/workspace.ts";
import { describeGap } from "./gap.ts";
import { honourRateLimit } from "./outcome.ts";

/** How long polls keep trying to fill a gap, while the site fails for a passing reason. */
const RETRY_MS = DAY_MS;

interface Filled {
  content: ParsedFeed;
  learned: Partial<FeedRow>;
  /** The next poll is to try again. */
  isOpen: boolean;
}

/** Adds to a feed's content what it has missed since its last poll, and says so if some may still be missing. */
export async function fillGap(
  workspace: Workspace,
  session: CrawlSession,
  row: FeedRow,
  fetched: Fetched,
  latest: ParsedFeed,
): Promise<Filled> {
  const now = workspace.clock();
  const next = bookmarkOf(latest.entries, now);
  // A feed that is cut short, or empty for once, does not show how far back it goes.
  if ((next.marks.length === 0 && row.bookmark) || latest.entries.some(({ kind }) => kind === "broken"))
    return { content: latest, learned: {}, isOpen: false };
  const last = lastBookmark(row);
  const bookmark = JSON.stringify(next);
  if (!last) return { content: latest, learned: { bookmark }, isOpen: false };

  const { feed: content, hasGap, failure } = await catchUp(session, fetched, latest, last);
  const isRetry = row.gapSince === last.at;
  if (!hasGap)
    return { content, learned: { bookmark, ...(isRetry && { gapSince: null, gapUntil: null }) }, isOpen: false };
  const gap = { since: last.at, until: (isRetry && row.gapUntil) || next.at };
  session.options.onWarning?.(`${failure ? `${failure.message} ` : ""}${describeGap(gap)}`);
  if (failure) await honourRateLimit(workspace, row.url, failure);
  const isOpen = failure !== undefined && now.getTime() - Date.parse(gap.until) < RETRY_MS;
  return {
    content,
    learned: { gapSince: gap.since, gapUntil: gap.until, bookmark: isOpen ? JSON.stringify(last) : bookmark },
    isOpen,
  };
}

/** A feed that was last polled by a version without bookmarks has only the time of that poll. */
function lastBookmark({ bookmark, succeededAt }: FeedRow): Bookmark | null {
  if (bookmark !== null) return JSON.parse(bookmark);
  return succeededAt === null ? null : { at: succeededAt, marks: [], newest: succeededAt };
}

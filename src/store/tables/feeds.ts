import type { Reach } from "../../net/zone.ts";

/** Times are ISO 8601 UTC instants, which compare as text. */
export interface FeedTables {
  feeds: {
    id: string;
    /** The order of subscription. */
    position: number;
    url: string;
    host: string;
    reach: Reach;
    login: string | null;
    title: string | null;
    siteUrl: string | null;
    folder: string | null;
    /** Fixed by the first read, so that the stories keep their identity. */
    source: string | null;
    /** A cap that becomes a rule once the source is known. */
    pendingCap: number | null;
    fullText: number;
    includePaid: number;
    etag: string | null;
    lastModified: string | null;
    polledAt: string | null;
    succeededAt: string | null;
    lastStoryAt: string | null;
    /** Null once the server says that the feed is gone for good. */
    dueAt: string | null;

    /** While this is ahead, some process is polling it. */
    claimedUntil: string | null;
    /** In a row. */
    failures: number;
    /** Why the last poll failed or, with no failures, what was wrong with the feed that it read. */
    error: string | null;
    /** How far it has been read, as JSON. */
    bookmark: string | null;
    /** The latest two polls between which items may have been missed. */
    gapSince: string | null;
    gapUntil: string | null;
  };
  /** Hosts that asked to be left alone, with Retry-After or a 429. */
  feedHolds: { host: string; heldUntil: string };
  /** What came of fetching a teaser's page. It outlives the subscription, as the story does. */
  feedPages: {
    /** A hash of the item's source, id and address. */
    id: string;
    outcome: "full" | "teaser" | "hidden" | "failed";
    /** Why it is hidden. */
    reason: string | null;
    attempts: number;
  };
}

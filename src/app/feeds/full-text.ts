import type { BywayError } from "../../core/errors.ts";
import type { Entry } from "../../core/record.ts";
import { MINUTE_MS } from "../../core/time.ts";
import { CircuitBreaker } from "../../ingest/site/crawl.ts";
import type { CrawlSession } from "../../ingest/site/session.ts";
import { completeTeaser, type StoryEntry } from "../../ingest/site/teasers.ts";
import { asFailure, FetchError } from "../../net/failure.ts";
import type { Link } from "../../net/link.ts";
import { type FeedPage, isHeld } from "../../store/feeds.ts";
import type { Workspace } from "../runtime/workspace.ts";
import { honourRateLimit } from "./outcome.ts";

const PAGES_PER_POLL = 100;
const FETCHING_MS = 3 * MINUTE_MS;

/** A teaser whose page is still to be fetched. */
export interface Wanted extends Pick<FeedPage, "id" | "attempts"> {
  teaser: StoryEntry;
}

/** Fetches as many of the pages as one poll may, and yields what stands for each teaser with what to remember of it. */
export async function* fetchFullTexts(
  workspace: Workspace,
  session: CrawlSession,
  feed: Link,
  wanted: readonly Wanted[],
): AsyncGenerator<{ teaser: StoryEntry; entry: Entry; page: FeedPage }> {
  const deadline = performance.now() + FETCHING_MS;
  const breaker = new CircuitBreaker();
  let fetched = 0;
  for (const { teaser, id, attempts } of wanted) {
    const url = teaser.record.url ?? feed.url;
    if (breaker.isOpen(url) || (await isHeld(workspace.store.db, new URL(url).host, workspace.clock()))) continue;
    if (++fetched > PAGES_PER_POLL || performance.now() > deadline) return;
    const result = await completeTeaser(session, teaser, feed).catch(asFailure);
    breaker.note(url, result);
    if (result instanceof Error) {
      session.options.onWarning?.(`${result.message} The teaser is kept.`);
      await honourRateLimit(workspace, url, result);
    }
    const entry = result instanceof Error ? teaser : result;
    const reason = entry.kind === "hidden" ? entry.reason : null;
    yield { teaser, entry, page: { id, outcome: outcomeOf(teaser, result), reason, attempts: attempts + 1 } };
  }
}

function outcomeOf(teaser: StoryEntry, result: Entry | BywayError): FeedPage["outcome"] {
  if (result instanceof Error) return result instanceof FetchError && result.isTemporary ? "failed" : "teaser";
  if (result === teaser) return "teaser";
  return result.kind === "hidden" ? "hidden" : "full";
}

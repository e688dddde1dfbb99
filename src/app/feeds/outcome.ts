import type { BywayError } from "../../core/errors.ts";
import { FetchError } from "../../net/failure.ts";
import { type FeedRow, holdHost, updateFeed } from "../../store/feeds.ts";
import type { Workspace } from "../runtime/workspace.ts";
import { after, backOff, holdFor, pollInterval } from "./schedule.ts";

export async function recordSuccess(
  { store, clock }: Workspace,
  feed: FeedRow,
  learned: Partial<FeedRow>,
): Promise<void> {
  const now = clock();
  const lastStoryAt = learned.lastStoryAt ?? feed.lastStoryAt ?? now.toISOString();
  await updateFeed(store.db, feed.id, {
    error: null,
    ...learned,
    lastStoryAt,
    polledAt: now.toISOString(),
    succeededAt: now.toISOString(),
    dueAt: after(now, pollInterval(now.getTime() - Date.parse(lastStoryAt))),
    failures: 0,
  });
}

export async function recordFailure(workspace: Workspace, feed: FeedRow, error: BywayError): Promise<void> {
  const now = workspace.clock();
  const failures = feed.failures + 1;
  const { status, retryAfterMs }: Partial<FetchError> = error instanceof FetchError ? error : {};
  // The server's own word counts the first time. If it keeps failing, the back-off grows past that.
  const waitMs = retryAfterMs !== undefined && failures === 1 ? holdFor(retryAfterMs) : backOff(failures);
  await updateFeed(workspace.store.db, feed.id, {
    polledAt: now.toISOString(),
    dueAt: status === 410 ? null : after(now, waitMs),
    failures,
    error: error.message,
  });
  await honourRateLimit(workspace, feed.url, error);
}

/** A server that asks for quiet gets it for all of its feeds and pages, in every process. */
export async function honourRateLimit({ store, clock }: Workspace, url: string, error: BywayError): Promise<void> {
  if (!(error instanceof FetchError && error.isRateLimit)) return;
  const until = after(clock(), holdFor(error.retryAfterMs));
  // The answer may have come from the end of a redirect.
  for (const address of [url, error.url]) await holdHost(store.db, new URL(address).host, until);
}

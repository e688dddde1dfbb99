import pLimit from "p-limit";
import { MINUTE_MS } from "../../core/time.ts";
import { groupBy } from "../../math/tally.ts";
import { asFailure } from "../../net/failure.ts";
import { type Fetcher, sharedFetcher } from "../../net/fetcher.ts";
import { shown } from "../../net/link.ts";
import { claimFeed, type FeedRow, type HeldFeed, isHeld, readFeeds, updateFeed } from "../../store/feeds.ts";
import { type FollowUpOptions, followUp } from "../import/follow-up.ts";
import { type ImportReport, sumReports } from "../import/report.ts";
import { allEnded } from "../runtime/threads.ts";
import type { Workspace } from "../runtime/workspace.ts";
import { feedNamed } from "./feeds.ts";
import type { FeedGap } from "./gap.ts";
import { recordFailure } from "./outcome.ts";
import { refreshFeed } from "./refresh.ts";
import { after, isDue } from "./schedule.ts";

const HOSTS_AT_ONCE = 8;
/** After this long, a process that claimed a feed is taken to have died. */
const CLAIM_MS = 15 * MINUTE_MS;

export interface PollOptions extends FollowUpOptions {
  /** Stops at once and throws its reason. Feeds that were finished stay stored, and the rest stay due. */
  signal?: AbortSignal;
  fetcher?: Fetcher;
}

export interface FeedPoll extends ImportReport {
  id: string;
  url: string;
  title: string | null;
  /** "waiting": it is backing off or gone, its host asked for quiet, or another process has it. */
  outcome: "fetched" | "not-modified" | "failed" | "waiting";
  /** Why it failed or, if it was fetched, why only a part could be read. */
  error: string | null;
  /** This poll found that items may have been missed, and could not get them. */
  gap: FeedGap | null;
}

/** The sums, and each feed's part. A feed that fails is reported here and does not throw. */
export interface PollReport extends ImportReport {
  feeds: FeedPoll[];
}

/** Polls these feeds now, even if they are backing off, but never before a Retry-After ends. */
export async function pollNamedFeeds(
  workspace: Workspace,
  names: string[],
  options: PollOptions = {},
): Promise<PollReport> {
  const rows = await readFeeds(workspace.store.db);
  return pollRows(workspace, [...new Set(names.map((name) => feedNamed(rows, name)))], options);
}

/** Polls the feeds whose time has come. */
export async function pollDueFeeds(workspace: Workspace, options: PollOptions = {}): Promise<PollReport> {
  const due = (await readFeeds(workspace.store.db)).filter((row) => isDue(row, workspace.clock()));
  return pollRows(workspace, due, options);
}

/** Polls every feed now. One that is backing off or gone waits, unless `force` is set. */
export async function pollAllFeeds(
  workspace: Workspace,
  options: PollOptions & { force?: boolean } = {},
): Promise<PollReport> {
  const isReady = (row: HeldFeed) => options.force || row.failures === 0 || isDue(row, workspace.clock());
  return pollRows(workspace, await readFeeds(workspace.store.db), options, isReady);
}

async function pollRows(workspace: Workspace, rows: HeldFeed[], options: PollOptions, isReady = (_: HeldFeed) => true) {
  const polls = new Map<HeldFeed, FeedPoll>();
  const limit = pLimit(HOSTS_AT_ONCE);
  const pollInTurn = async (sameHost: HeldFeed[]) => {
    for (const row of sameHost) {
      options.signal?.throwIfAborted();
      polls.set(row, isReady(row) ? await pollRow(workspace, row, options) : pollOf(row, "waiting"));
      options.onProgress?.({ step: "Polling feeds", done: polls.size, total: rows.length });
    }
  };
  // All must have stopped before an error lets the caller close the store.
  const hosts = [...groupBy(rows, ({ host }) => host).values()];
  await allEnded(hosts.map((feeds) => limit(pollInTurn, feeds)));
  const feeds = rows.flatMap((row) => polls.get(row) ?? []);
  const wasAnyRead = feeds.some(({ outcome }) => outcome === "fetched" || outcome === "not-modified");
  if (wasAnyRead) await followUp(workspace, options);
  return { ...sumReports(feeds), feeds };
}

async function pollRow(workspace: Workspace, seen: HeldFeed, options: PollOptions): Promise<FeedPoll> {
  const { store, clock } = workspace;
  if (await isHeld(store.db, seen.host, clock())) return pollOf(seen, "waiting");
  const feed = await claimFeed(store.db, seen, clock().toISOString(), after(clock(), CLAIM_MS));
  if (!feed) return pollOf(seen, "waiting");
  try {
    const report = await refreshFeed(workspace, feed, { ...options, fetcher: options.fetcher ?? sharedFetcher });
    return { ...pollOf(feed, report ? "fetched" : "not-modified"), error: null, ...report };
  } catch (error) {
    const failure = asFailure(error);
    await recordFailure(workspace, feed, failure);
    return { ...pollOf(feed, "failed"), error: failure.message };
  } finally {
    await updateFeed(store.db, feed.id, { claimedUntil: null });
  }
}

function pollOf({ id, url, title, error }: FeedRow, outcome: FeedPoll["outcome"]): FeedPoll {
  return { id, url: shown(url), title, outcome, error, gap: null, ...sumReports([]) };
}

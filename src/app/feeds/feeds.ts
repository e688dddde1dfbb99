import { BywayError } from "../../core/errors.ts";
import type { Rule } from "../../core/rules.ts";
import { DAY_MS } from "../../core/time.ts";
import { urlKey } from "../../core/url.ts";
import { digest } from "../../identity/digest.ts";
import { parseLink, shown } from "../../net/link.ts";
import { deleteFeed, type FeedRow, type HeldFeed, readFeeds } from "../../store/feeds.ts";
import { readRules } from "../../store/rules.ts";
import type { Workspace } from "../runtime/workspace.ts";
import { type FeedGap, gapOf } from "./gap.ts";
import { isDue, nextPollOf } from "./schedule.ts";

const QUIET_MS = 90 * DAY_MS;
const GAP_SHOWN_MS = 30 * DAY_MS;

/**
 * "new" is not yet polled, "quiet" has had no new story for 90 days, "incomplete" could be read only in part, and "gone"
 * is no longer polled.
 */
export type FeedHealth = "new" | "ok" | "quiet" | "incomplete" | "failing" | "gone";

/** A subscription. Times are ISO 8601 UTC instants. */
export interface Feed {
  id: string;
  /** With no login or token. */
  url: string;
  title: string | null;
  siteUrl: string | null;
  folder: string | null;
  /** The source of its stories, once it is known. */
  source: string | null;
  fullText: boolean;
  /** The most picks that its source gets in one list. */
  cap: number | null;
  health: FeedHealth;
  /** Failed polls in a row, and why the last one failed or was incomplete. */
  failures: number;
  error: string | null;
  /** Its latest gap, for 30 days. */
  gap: FeedGap | null;
  lastPoll: string | null;
  lastSuccess: string | null;
  lastStory: string | null;
  nextPoll: string | null;
}

/** Every subscription with its health, oldest first. */
export async function listFeeds(workspace: Workspace): Promise<Feed[]> {
  return describeFeeds(workspace, await readFeeds(workspace.store.db));
}

/** The feeds whose time has come, and that no process is polling. */
export async function dueFeeds(workspace: Workspace): Promise<Feed[]> {
  const rows = await readFeeds(workspace.store.db);
  const due = rows.filter((row) => isDue(row, workspace.clock()));
  return describeFeeds(workspace, due);
}

/** Ends a subscription. Its stories stay. */
export async function removeFeed(workspace: Workspace, name: string): Promise<Feed> {
  const row = feedNamed(await readFeeds(workspace.store.db), name);
  await deleteFeed(workspace.store.db, row.id);
  return (await describeFeeds(workspace, [row]))[0];
}

/** The subscriptions as OPML, without their logins. */
export async function exportOpml({ store }: Workspace): Promise<string> {
  const { writeOpml } = await import("../../ingest/opml.ts");
  return writeOpml((await readFeeds(store.db)).map((row) => ({ ...row, address: row.url })));
}

/** A feed is named by its id, its address, or else its site's address or its title where only one feed has it. */
export function feedNamed(rows: readonly HeldFeed[], name: string): HeldFeed {
  const url = parseLink(name, "any")?.url;
  const isAt = (address: string | null) => url && address && urlKey(address) === urlKey(url);
  const tests: ((row: FeedRow) => unknown)[] = [
    (row) => row.id === name || row.url === name,
    (row) => row.id === feedId(url ?? "") || row.url === url,
    (row) => isAt(row.url) || isAt(shown(row.url)),
    (row) => isAt(row.siteUrl) || row.title?.toLowerCase() === name.trim().toLowerCase(),
  ];
  // The later tests are slow, and importing a list names every one of its feeds by id.
  const surest = tests.find((test) => rows.some(test));
  const found = surest ? rows.filter(surest) : [];
  if (found.length === 1) return found[0];
  if (found.length === 0)
    throw new BywayError("not-found", `There is no feed "${shown(name)}". See \`byway feeds list\`.`);
  const ids = found.map(({ id }) => id).join(", ");
  throw new BywayError("usage", `"${shown(name)}" fits ${found.length} feeds. Name one by its id: ${ids}.`);
}

/** It comes from the address that was subscribed to, and stays when the feed moves. */
export function feedId(url: string): string {
  return digest("feed", url).slice(0, 12);
}

export async function describeFeeds({ store, clock }: Workspace, rows: readonly HeldFeed[]): Promise<Feed[]> {
  const rules = await readRules(store.db);
  return rows.map((row) => ({
    id: row.id,
    url: shown(row.url),
    title: row.title,
    siteUrl: row.siteUrl && shown(row.siteUrl),
    folder: row.folder,
    source: row.source,
    fullText: Boolean(row.fullText),
    cap: row.pendingCap ?? capOf(row.source, rules),
    health: healthOf(row, clock()),
    failures: row.failures,
    error: row.error,
    gap: clock().getTime() - Date.parse(row.gapUntil ?? "") < GAP_SHOWN_MS ? gapOf(row) : null,
    lastPoll: row.polledAt,
    lastSuccess: row.succeededAt,
    lastStory: row.lastStoryAt,
    nextPoll: nextPollOf(row),
  }));
}

function capOf(source: string | null, rules: readonly Rule[]): number | null {
  const caps = rules.filter((rule) => rule.kind === "cap-source");
  return caps.find((cap) => cap.source.toLowerCase() === source?.toLowerCase())?.picks ?? null;
}

function healthOf({ dueAt, failures, error, succeededAt, lastStoryAt }: FeedRow, now: Date): FeedHealth {
  if (dueAt === null) return "gone";
  if (failures > 0) return "failing";
  if (succeededAt === null) return "new";
  if (error !== null) return "incomplete";
  return lastStoryAt !== null && now.getTime() - Date.parse(lastStoryAt) > QUIET_MS ? "quiet" : "ok";
}

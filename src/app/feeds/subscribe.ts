import { checkIfGiven } from "../../core/check.ts";
import { BywayError } from "../../core/errors.ts";
import type { Listener } from "../../core/progress.ts";
import { webUrl } from "../../core/url.ts";
import type { Fetcher } from "../../net/fetcher.ts";
import type { Link } from "../../net/link.ts";
import { type FeedRow, insertFeeds, readFeeds, updateFeed } from "../../store/feeds.ts";
import { addRule } from "../rules/rules.ts";
import type { Workspace } from "../runtime/workspace.ts";
import { describeFeeds, type Feed, feedId, feedNamed } from "./feeds.ts";

/** A setting that is left out stays as it is. */
export interface SubscribeOptions extends Listener {
  /** Fetch the page of each item that is only a teaser. */
  fullText?: boolean;
  /** Keep a story whose page is for members, to offer by headline and teaser alone. */
  includePaid?: boolean;
  /** The most picks that the feed's source gets in one list. */
  cap?: number;
  /** The source of the stories, if not the feed's site. */
  source?: string;
  folder?: string;
  /** Of an OPML file that declares none. */
  encoding?: string;
  signal?: AbortSignal;
  fetcher?: Fetcher;
}

export interface Subscribed {
  added: number;
  /** Feeds that were subscribed to already. They take the given settings. */
  existing: number;
  feeds: Feed[];
}

/** A feed to subscribe to, with what is known of it. */
export type Candidate = Link & Partial<Pick<FeedRow, "title" | "siteUrl" | "folder" | "source">>;

export function checkSettings({ cap, source }: SubscribeOptions): void {
  checkIfGiven("picks", cap, "--cap");
  if (source !== undefined && !/^\S.{0,199}$/.test(source.trim())) {
    throw new BywayError("usage", "--source needs a name of 1 to 200 characters.");
  }
}

export async function subscribe(
  workspace: Workspace,
  candidates: readonly Candidate[],
  options: SubscribeOptions,
): Promise<Subscribed> {
  checkSettings(options);
  const { db } = workspace.store;
  const before = await readFeeds(db);
  const byId = new Map(before.map((row) => [row.id, row]));
  const byUrl = new Map(before.map((row) => [webUrl(row.url), row]));
  const firstPosition = (before.at(-1)?.position ?? 0) + 1;
  const ids = new Set<string>();
  const fresh = [];
  for (const candidate of candidates) {
    const row = byId.get(feedId(candidate.url)) ?? byUrl.get(webUrl(candidate.url));
    const id = row?.id ?? feedId(candidate.url);
    if (ids.has(id)) continue;
    ids.add(id);
    if (row) await updateFeed(db, id, changesTo(row, candidate, options, workspace.clock()));
    else fresh.push({ ...newFeed(candidate, options, workspace.clock()), id, position: firstPosition + fresh.length });
  }
  await insertFeeds(db, fresh);
  const rows = (await readFeeds(db)).filter(({ id }) => ids.has(id));
  for (const row of rows) await applyCap(workspace, row);
  return { added: fresh.length, existing: ids.size - fresh.length, feeds: await describeFeeds(workspace, rows) };
}

/** Changes the settings of a feed that is named by its id, address or title. */
export async function changeFeed(workspace: Workspace, name: string, options: SubscribeOptions): Promise<Feed> {
  const { url, reach, login } = feedNamed(await readFeeds(workspace.store.db), name);
  return (await subscribe(workspace, [{ url, reach, login }], options)).feeds[0];
}

/** A feed from a list has no source to cap until it is first read. */
export async function applyCap(workspace: Workspace, { id, source, pendingCap }: FeedRow): Promise<void> {
  if (source === null || pendingCap === null) return;
  await addRule(workspace, { kind: "cap-source", source, picks: pendingCap });
  await updateFeed(workspace.store.db, id, { pendingCap: null });
}

function newFeed(candidate: Candidate, options: SubscribeOptions, now: Date) {
  return {
    ...columnsOf(candidate),
    title: candidate.title ?? null,
    siteUrl: candidate.siteUrl ?? null,
    folder: options.folder ?? candidate.folder ?? null,
    source: options.source?.trim() ?? candidate.source ?? null,
    pendingCap: options.cap ?? null,
    fullText: Number(options.fullText ?? false),
    includePaid: Number(options.includePaid ?? false),
    dueAt: now.toISOString(),
    failures: 0,
  };
}

export function columnsOf({ url, reach, login }: Link): Pick<FeedRow, "url" | "host" | "reach" | "login"> {
  return { url, host: new URL(url).host, reach, login };
}

function changesTo(row: FeedRow, candidate: Candidate, options: SubscribeOptions, now: Date): Partial<FeedRow> {
  const { fullText, includePaid, cap, folder, source = row.source } = options;
  if (row.succeededAt !== null && source?.trim() !== row.source) {
    throw new BywayError(
      "usage",
      `The stories of feed ${row.id} have the source "${row.source}", and under another they would be stored twice. Leave --source out.`,
    );
  }
  const isVouchedFor = webUrl(candidate.url) === webUrl(row.url) && candidate.reach === "any";
  return {
    folder,
    source: source?.trim(),
    pendingCap: cap,
    fullText: fullText === undefined ? undefined : Number(fullText),
    includePaid: includePaid === undefined ? undefined : Number(includePaid),
    ...(isVouchedFor && { reach: "any", login: candidate.login ?? row.login }),
    // The teasers that it has now are read again, which an unchanged feed would prevent.
    ...((fullText || includePaid) && { etag: null, lastModified: null, dueAt: now.toISOString() }),
  };
}

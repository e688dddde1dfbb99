import type { Listener } from "../../core/progress.ts";
import type { Entry, Input } from "../../core/record.ts";
import { readFeed } from "../../ingest/formats/feed.ts";
import type { Fetched } from "../../ingest/site/fetched.ts";
import { type CrawlSession, fetchText } from "../../ingest/site/session.ts";
import type { Fetcher } from "../../net/fetcher.ts";
import { shown } from "../../net/link.ts";
import { type FeedPage, type FeedRow, saveFeedPages } from "../../store/feeds.ts";
import { importInputs } from "../import/import-inputs.ts";
import type { ImportReport } from "../import/report.ts";
import type { Workspace } from "../runtime/workspace.ts";
import { fillGap } from "./fill-gap.ts";
import { fetchFullTexts } from "./full-text.ts";
import { type FeedGap, gapOf } from "./gap.ts";
import { recordSuccess } from "./outcome.ts";
import { recallFullTexts } from "./recall.ts";
import { applyCap, columnsOf } from "./subscribe.ts";

const ACCEPT = "application/atom+xml, application/rss+xml, application/feed+json, application/xml;q=0.9, */*;q=0.8";

/** Fetches a feed and stores its stories. Gives null if the server says that it has not changed. */
export async function refreshFeed(
  workspace: Workspace,
  feed: FeedRow,
  { fetcher, signal, onWarning }: Listener & { fetcher: Fetcher; signal?: AbortSignal },
): Promise<(ImportReport & { error: string | null; gap: FeedGap | null }) | null> {
  const warn = (message: string) => onWarning?.(`${feed.title ?? shown(feed.url)}: ${message}`);
  const session = { fetcher, signal, options: { includePaid: Boolean(feed.includePaid), onWarning: warn } };
  const headers = {
    accept: ACCEPT,
    ...(feed.etag && { "if-none-match": feed.etag }),
    ...(feed.lastModified && { "if-modified-since": feed.lastModified }),
  };
  const fetched = await fetchText(session, { url: feed.url, reach: feed.reach, login: feed.login }, { headers });
  if (fetched.damage) warn(fetched.damage);
  const stored = fetched.status === 304 ? null : await storeStories(workspace, feed, fetched, session);
  await recordSuccess(workspace, feed, { ...stored?.learned, ...(fetched.movedTo && columnsOf(fetched.movedTo)) });
  await applyCap(workspace, { ...feed, ...stored?.learned });
  return stored && { ...stored.report, error: stored.learned.error, gap: gapOf(stored.learned) };
}

async function storeStories(workspace: Workspace, feed: FeedRow, fetched: Fetched, session: CrawlSession) {
  const { db } = workspace.store;
  const latest = readFeed(fetched.text, fetched.url, session.options);
  const { content, ...gap } = await fillGap(workspace, session, feed, fetched, latest);
  const source = feed.source ?? content.source ?? feed.host;
  const { replacements, wanted } = await recallFullTexts(db, source, content, session.options);
  const toFetch = feed.fullText ? wanted : [];
  const pages: FeedPage[] = [];
  for await (const { teaser, entry, page } of fetchFullTexts(workspace, session, fetched, toFetch)) {
    replacements.set(teaser, entry);
    pages.push(page);
  }
  const entries = content.entries.map((entry) => replacements.get(entry) ?? entry);
  const options = { source, defer: true, onWarning: session.options.onWarning };
  const report = await importInputs(workspace, [feedInput(feed, entries)], options);
  await saveFeedPages(db, pages);

  // With validators saved, the next poll would hear "not modified" and never get what is still missing.
  const settled = pages.filter(({ outcome }) => outcome !== "failed");
  const fault = entries.find((entry) => entry.kind === "broken");
  const isComplete = settled.length === toFetch.length && !fault && !gap.isOpen;
  const learned = {
    ...gap.learned,
    error: fault ? `${fault.detail} Some of its stories may be missing.` : null,
    source,
    title: feed.title ?? content.title,
    siteUrl: content.siteUrl ?? feed.siteUrl,
    etag: (isComplete && fetched.headers.etag) || null,
    lastModified: (isComplete && fetched.headers["last-modified"]) || null,
    lastStoryAt: report.added > 0 ? workspace.clock().toISOString() : null,
  };
  return { report, learned };
}

function feedInput({ url, host }: FeedRow, entries: readonly Entry[]): Input {
  async function* all() {
    yield* entries;
  }
  return { label: shown(url), fallbackSource: host, entries: all(), isWholeArchive: () => false };
}

import { Readable } from "node:stream";
import { BywayError } from "../../core/errors.ts";
import { readFeed } from "../../ingest/formats/feed.ts";
import { findFeed } from "../../ingest/site/discover.ts";
import { type FeedList, readFeedList } from "../../ingest/site/feed-list.ts";
import { type Fetched, readReply, sniffReply } from "../../ingest/site/fetched.ts";
import type { CrawlSession } from "../../ingest/site/session.ts";
import { kindOf } from "../../ingest/site/sniff.ts";
import { fileBytes } from "../../ingest/streams.ts";
import { FetchError } from "../../net/failure.ts";
import { sharedFetcher } from "../../net/fetcher.ts";
import { type Link, shown, typedLink } from "../../net/link.ts";
import { readFeeds } from "../../store/feeds.ts";
import type { Workspace } from "../runtime/workspace.ts";
import { describeFeeds, feedId } from "./feeds.ts";
import { recordFailure } from "./outcome.ts";
import { type Candidate, checkSettings, type Subscribed, type SubscribeOptions, subscribe } from "./subscribe.ts";

/** Subscribes to the feed at an address, to a site's feed, or to the feeds of an OPML list there. It reads no file. */
export async function addFeed(
  workspace: Workspace,
  address: string,
  options: SubscribeOptions = {},
): Promise<Subscribed> {
  checkSettings(options);
  const link = typedLink(address);
  const rows = await readFeeds(workspace.store.db);
  if (rows.some(({ url }) => url === link.url)) return subscribe(workspace, [link], options);
  const session = { fetcher: options.fetcher ?? sharedFetcher, signal: options.signal, options: {} };
  try {
    return await subscribe(workspace, await feedsAt(link, session, options), options);
  } catch (error) {
    if (!(error instanceof FetchError && error.status && error.isTemporary && error.url === link.url)) throw error;
    options.onWarning?.(`${error.message} Subscribed without checking that it is a feed.`);
    return subscribeUnchecked(workspace, link, error, options);
  }
}

/** Subscribes to the feeds of an OPML file, or of its bytes, with no use of the network. */
export async function addOpml(
  workspace: Workspace,
  file: string | Uint8Array | AsyncIterable<Uint8Array>,
  options: SubscribeOptions = {},
): Promise<Subscribed> {
  const bytes = typeof file === "string" ? fileBytes(file) : file instanceof Uint8Array ? Readable.from([file]) : file;
  const list = await readFeedList(bytes, typeof file === "string" ? file : "the list", "any", options.encoding);
  return subscribe(workspace, feedsOf(list, options), options);
}

function feedsOf({ feeds, warnings }: FeedList, { onWarning }: SubscribeOptions): Candidate[] {
  for (const warning of warnings) onWarning?.(warning);
  return feeds;
}

async function feedsAt(link: Link, session: CrawlSession, options: SubscribeOptions): Promise<Candidate[]> {
  const [kind, reply] = await sniffReply(await session.fetcher.get(link, { signal: session.signal }));
  if (kind === "opml")
    return feedsOf(await readFeedList(reply.body, shown(link.url), reply.reach, options.encoding), options);
  const fetched = await readReply(reply);
  const found = kind === "page" ? await findFeed(session, fetched) : { link, feed: fetched };
  if (found && kindOf(found.feed.text) === "feed") return [candidateOf(found.link, found.feed)];
  const cause = kind === "page" ? "is a page that names no feed" : "is not an RSS, Atom or JSON feed";
  throw new BywayError(
    "bad-input",
    `${shown(link.url)} ${cause}. Give the feed's own address, or try \`byway import\`.`,
  );
}

function candidateOf(link: Link, { text, url }: Fetched): Candidate {
  const { title, siteUrl, source } = readFeed(text, url, {});
  return { ...link, title, siteUrl, source };
}

/** A server that is busy now is there all the same, and its Retry-After counts. */
async function subscribeUnchecked(workspace: Workspace, link: Link, failure: FetchError, options: SubscribeOptions) {
  const subscribed = await subscribe(workspace, [link], options);
  const read = async () => (await readFeeds(workspace.store.db)).filter(({ id }) => id === feedId(link.url));
  for (const row of await read()) await recordFailure(workspace, row, failure);
  return { ...subscribed, feeds: await describeFeeds(workspace, await read()) };
}

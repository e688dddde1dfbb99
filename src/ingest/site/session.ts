import { BywayError } from "../../core/errors.ts";
import type { Listener } from "../../core/progress.ts";
import type { Entry, ReadOptions } from "../../core/record.ts";
import type { Fetcher, GetOptions } from "../../net/fetcher.ts";
import type { Link } from "../../net/link.ts";
import { type Fetched, readReply } from "./fetched.ts";

/** Of an API or a feed, and the sitemaps of one site. */
export const MOST_PAGES = 10_000;

/** What every step of reading a site works with. */
export interface CrawlSession extends Pick<GetOptions, "signal" | "retries"> {
  fetcher: Fetcher;
  options: ReadOptions &
    Listener & {
      /** The external ids of a source's public stories. */
      storedIds?(source: string): Promise<string[]>;
    };
}

/** Yields a site's entries, and then tells whether they were its whole archive. */
export type Archive = AsyncGenerator<Entry, boolean>;

export async function fetchText(session: CrawlSession, link: Link, how: GetOptions = {}): Promise<Fetched> {
  const { fetcher, signal, retries, options } = session;
  return readReply(await fetcher.get(link, { signal, retries, ...how }), options.encoding);
}

export function pastLimit(limit: number, what: string): BywayError {
  return new BywayError(
    "bad-input",
    `The site is past the limit of ${limit.toLocaleString("en")} ${what}. Import it in parts, or from an export.`,
  );
}

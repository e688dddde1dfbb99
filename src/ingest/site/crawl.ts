import type { BywayError } from "../../core/errors.ts";
import type { Entry } from "../../core/record.ts";
import { increment } from "../../math/tally.ts";
import { FetchError } from "../../net/failure.ts";
import { type Link, shown } from "../../net/link.ts";
import { readReply } from "./fetched.ts";
import type { CrawlSession } from "./session.ts";
import { kindOf } from "./sniff.ts";

const MOST_FAILURES_IN_A_ROW = 10;

/** Reads a page that a feed or sitemap links to, if robots.txt allows. */
export async function fetchArticle(
  session: CrawlSession,
  link: Link,
  how: { needsProof?: boolean } = {},
): Promise<Entry> {
  const { fetcher, signal, retries, options } = session;
  const other = { kind: "ignored", at: shown(link.url), reason: "not an article page" } as const;
  const reply = await fetcher.get(link, { signal, retries, isCrawl: true });
  if (!/html|^$/.test(reply.headers["content-type"] ?? "")) {
    reply.close();
    return other;
  }
  const page = await readReply(reply, options.encoding);
  if (page.text.trim() !== "" && kindOf(page.text, "html") !== "page") return other;
  const entry = (await import("../formats/page.ts")).readPage(page.text, page.url, options, how);
  // With no story and no link either, it is a blank, a maintenance notice or a check for robots.
  if (entry.kind !== "ignored" || /<a\s/i.test(page.text)) return entry;
  throw new FetchError(link.url, "the page is blank, or needs a browser.", { isTemporary: true });
}

/** Stops requests to a host that has asked us to slow down, or that keeps failing. */
export class CircuitBreaker {
  readonly #failures = new Map<string, number>();

  note(url: string, result: Entry | BywayError): void {
    const { host } = new URL(url);
    if (!(result instanceof FetchError && result.isTemporary)) this.#failures.delete(host);
    else increment(this.#failures, host, result.isRateLimit ? MOST_FAILURES_IN_A_ROW : 1);
  }

  isOpen(url: string): boolean {
    return (this.#failures.get(new URL(url).host) ?? 0) >= MOST_FAILURES_IN_A_ROW;
  }
}

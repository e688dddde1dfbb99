import { lookup } from "node:dns/promises";
import type { IncomingHttpHeaders, IncomingMessage } from "node:http";
import { LRUCache } from "lru-cache";
import { HOUR_MS } from "../core/time.ts";
import { readBody } from "./body.ts";
import { FetchError, statusFailure } from "./failure.ts";
import { HostQueue, wait } from "./host-queue.ts";
import { NET_LIMITS } from "./limits.ts";
import { follow, type Link } from "./link.ts";
import { type Network, type RequestOptions, request } from "./request.ts";
import { AGENT, Disallowed, type Robots, readRobots } from "./robots.ts";
import { VERSION } from "./version.ts";
import { zoneOf } from "./zone.ts";

const HEADERS = { "user-agent": `${AGENT}/${VERSION}`, accept: "*/*", "accept-encoding": "gzip, br" };
const REDIRECTS = [301, 302, 303, 307, 308];
const PERMANENT = [301, 308];
const ROBOTS_LIFE_MS = HOUR_MS;

export interface GetOptions extends RequestOptions {
  /** It is a page that nobody asked for by name, so robots.txt decides. */
  isCrawl?: boolean;
  /** It may be a whole archive, which is read as it arrives. */
  mayBeFile?: boolean;
  /** How often to try again after a temporary failure. */
  retries?: number;
}

/** A successful answer, or "304 Not Modified". As a `Link`, it is what the links in its body are followed from. */
export interface FetchReply extends Link {
  status: number;
  headers: IncomingHttpHeaders;
  body: AsyncIterable<Uint8Array>;
  /** Where permanent redirects say that the address now is. */
  movedTo: Link | null;
  /** Hangs up without reading the body. */
  close(): void;
}

/** The only way to the network: guarded, limited and polite. */
export class Fetcher {
  readonly #network: Network;
  readonly #hostQueue = new HostQueue();
  readonly #robots = new LRUCache<string, Robots>({ max: 200, ttl: ROBOTS_LIFE_MS });
  /** Hosts that answered from the operator's own network, and need no pause. */
  readonly #ownHosts = new Set<string>();

  constructor(network: Partial<Network> = {}) {
    this.#network = { ...NET_LIMITS, zoneOf, resolve: (host) => lookup(host, { all: true }), ...network };
  }

  /** Throws a `FetchError` for any other answer than a `FetchReply`. */
  async get(link: Link, options: GetOptions = {}): Promise<FetchReply> {
    for (let attempt = 0; ; attempt++) {
      try {
        return await this.#followRedirects(link, options);
      } catch (error) {
        if (!(error instanceof FetchError && error.isTemporary && error.status) || attempt >= (options.retries ?? 0))
          throw error;
        const waitMs = error.retryAfterMs ?? this.#network.pauseMs * 2 ** attempt;
        if (waitMs > this.#network.longestWaitMs) throw error;
        await wait(waitMs, options.signal);
      }
    }
  }

  async robots(site: Link, { signal, retries }: GetOptions = {}): Promise<Robots> {
    const url = new URL("/robots.txt", site.url).href;
    const fetchBody = async () => (await this.get({ ...site, url }, { signal, retries })).body;
    const robots = this.#robots.get(url) ?? (await readRobots(url, fetchBody()));
    this.#robots.set(url, robots, { noUpdateTTL: true });
    return robots;
  }

  async #followRedirects(first: Link, options: GetOptions): Promise<FetchReply> {
    const { redirects } = this.#network;
    let link = first;
    let movedTo: Link | null = null;
    let isPermanent = true;
    for (let hop = 0; hop <= redirects; hop++) {
      const reply = await this.#request(link, options);
      const { status, headers } = reply;
      if (status < 300 || status === 304) return { ...reply, movedTo };
      reply.close();
      if (!REDIRECTS.includes(status) || !headers.location)
        throw statusFailure(link.url, status, headers["retry-after"]);
      // Node reads a header's bytes as Latin-1, and servers send UTF-8.
      const next = follow(reply, Buffer.from(headers.location, "latin1").toString());
      if (!next) throw new FetchError(link.url, "it redirects to something that is not a web address.");
      isPermanent &&= PERMANENT.includes(status);
      if (isPermanent) movedTo = next;
      link = next;
    }
    throw new FetchError(first.url, `it redirects past the limit of ${redirects} times. Check the address.`);
  }

  async #request(link: Link, options: GetOptions): Promise<FetchReply> {
    const { signal, isCrawl } = options;
    const { hostname } = new URL(link.url);
    const usualPauseMs = this.#ownHosts.has(hostname) ? 0 : this.#network.pauseMs;
    const pauseMs = Math.max(usualPauseMs, isCrawl ? await this.#crawlDelay(link, options) : 0);
    const headers = { ...HEADERS, ...options.headers };
    const send = async () => this.#replyOf(link, await request(link, this.#network, { headers, signal }), options);
    const reply = await this.#hostQueue.take(hostname, pauseMs, send, signal);
    if (reply.reach !== "public") this.#ownHosts.add(hostname);
    return reply;
  }

  async #crawlDelay(page: Link, options: GetOptions): Promise<number> {
    const robots = await this.robots(page, options);
    if (!robots.isAllowed(page.url, AGENT)) throw new Disallowed(page.url);
    return Math.min(1000 * (robots.getCrawlDelay(AGENT) ?? 0), this.#network.longestWaitMs);
  }

  #replyOf(link: Link, response: IncomingMessage, { signal, mayBeFile }: GetOptions): FetchReply {
    const limits = this.#network;
    const maxBytes = mayBeFile ? limits.fileBytes : limits.documentBytes;
    // A body that is never read must not keep the process alive.
    const { remoteAddress = "" } = response.socket.unref();
    return {
      ...link,
      reach: limits.zoneOf(remoteAddress),
      status: response.statusCode ?? 0,
      headers: response.headers,
      body: readBody(response, { url: link.url, maxBytes, limits, signal }),
      movedTo: null,
      close: () => response.destroy(),
    };
  }
}

/** One for the process, so that all its work together is polite to each host. */
export const sharedFetcher = new Fetcher();

import type { LookupAddress } from "node:dns";
import http, { type IncomingMessage } from "node:http";
import https from "node:https";
import { isIP, type LookupFunction } from "node:net";
import { FetchError, networkFailure } from "./failure.ts";
import type { NetLimits } from "./limits.ts";
import type { Link } from "./link.ts";
import { mayReach, type Zone } from "./zone.ts";

/** What the fetcher takes the network to be. */
export interface Network extends NetLimits {
  resolve(hostname: string): Promise<LookupAddress[]>;
  zoneOf(ip: string): Zone;
}

export interface RequestOptions {
  headers?: Record<string, string>;
  signal?: AbortSignal;
}

/**
 * One GET, up to the end of its headers. The socket connects to the very addresses that were checked, and is never
 * reused, so neither a second DNS answer nor a more trusted request's connection gets round the guard.
 */
export function request(link: Link, network: Network, { headers, signal }: RequestOptions): Promise<IncomingMessage> {
  const url = new URL(link.url);
  const isAllowed = (ip: string) => mayReach(link.reach, network.zoneOf(ip));
  const refusal = () =>
    new FetchError(
      link.url,
      "a link or redirect may not lead to a private address. If you trust it, give it yourself.",
    );

  const lookup: LookupFunction = (hostname, { all }, done) => {
    network.resolve(hostname).then(
      (answers) => {
        const allowed = answers.filter(({ address }) => isAllowed(address));
        if (allowed.length === 0) done(refusal(), []);
        else done(null, all ? allowed : allowed[0].address, allowed[0].family);
      },
      (error) => done(error, []),
    );
  };

  return new Promise((resolve, reject) => {
    // A literal address is never looked up.
    const literal = url.hostname.replace(/^\[|\]$/g, "");
    if (isIP(literal) && !isAllowed(literal)) throw refusal();
    const client = url.protocol === "https:" ? https : http;
    const outgoing = client.get(url, {
      agent: false,
      auth: link.login,
      headers,
      lookup,
      signal,
      maxHeaderSize: 2 ** 17,
    });
    const timer = setTimeout(() => outgoing.destroy(silence(link.url, network)), network.silenceMs);
    outgoing.on("response", (response) => {
      clearTimeout(timer);
      resolve(response);
    });
    outgoing.on("error", (error) => reject(signal?.aborted ? signal.reason : networkFailure(link.url, error)));
    outgoing.on("close", () => {
      clearTimeout(timer);
      reject(new FetchError(link.url, "the server gave no answer. Try again later.", { isTemporary: true }));
    });
  });
}

export function silence(url: string, { silenceMs }: NetLimits): FetchError {
  const cause = `the server was silent or slow past the time limit of ${silenceMs / 1000} s. Try again later.`;
  return new FetchError(url, cause, { isTemporary: true });
}

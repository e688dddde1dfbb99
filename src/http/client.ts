import ipaddr from "ipaddr.js";
import { BywayError } from "../core/errors.ts";

type Address = ipaddr.IPv4 | ipaddr.IPv6;
type Range = [Address, number];

/** Stands for this machine: a load test, or all the readers behind a local proxy that is not trusted. */
export const LOCAL = "local";

const NAMED_RANGES = new Map([
  ["loopback", ["127.0.0.0/8", "::1/128"]],
  ["private", ["10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "fc00::/7"]],
]);

/** Tells clients apart for the rate limits, looking past the proxies that the operator trusts. */
export class Clients {
  readonly #trusted: Range[];

  constructor(trustedProxies: readonly string[]) {
    this.#trusted = trustedProxies.flatMap((name) => NAMED_RANGES.get(name) ?? name).map(toRange);
  }

  /** Each proxy appends its client's address, so the header is read backwards, up to the first untrusted address. */
  identify(peer: string | undefined, forwardedFor = ""): string {
    const hops = forwardedFor.split(",");
    let client = toAddress(peer ?? "");
    while (client && this.#trusts(client)) {
      const previous = toAddress(hops.pop() ?? "");
      if (!previous) break;
      client = previous;
    }
    if (!client) return "unknown";
    if (client.range() === "loopback") return LOCAL;
    // One IPv6 subscriber has a whole /64 to choose from.
    return client instanceof ipaddr.IPv6 ? client.parts.slice(0, 4).join(":") : client.toString();
  }

  #trusts(address: Address): boolean {
    return this.#trusted.some((range) => range[0].kind() === address.kind() && address.match(range));
  }
}

export function isLoopback(address: string): boolean {
  return toAddress(address)?.range() === "loopback";
}

/** Some proxies add the client's port. */
function toAddress(text: string): Address | null {
  const bare = text.trim().replace(/^\[(.*)\](?::\d+)?$|^([\d.]+):\d+$/, "$1$2");
  return ipaddr.isValid(bare) ? ipaddr.process(bare) : null;
}

function toRange(text: string): Range {
  if (ipaddr.isValidCIDR(text)) return ipaddr.parseCIDR(text);
  const address = toAddress(text);
  if (address) return [address, address.kind() === "ipv4" ? 32 : 128];
  throw new BywayError(
    "usage",
    `--trust-proxy takes an address, a range such as 10.0.0.0/8, "loopback" or "private", not "${text}".`,
  );
}

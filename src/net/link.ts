import { unescape as percentDecode } from "node:querystring";
import { BywayError } from "../core/errors.ts";
import { webUrl } from "../core/url.ts";
import type { Reach } from "./zone.ts";

/** An address to fetch, with the network zones that it may reach. */
export interface Link {
  /** Never holds a user name or password. */
  url: string;
  reach: Reach;
  /** "user:password", for this address's origin alone. */
  login: string | null;
}

const SECRET_PARAMETER = /([?&][^=&]*(?:token|key|secret|pass(?:word)?|auth|sig(?:nature)?)=)[^&]+/gi;

/** Whether the text is meant as an address and not as a path. */
export function isAddress(text: string): boolean {
  return /^\s*([a-z][a-z\d+.-]+:\/\/|feed:http)/i.test(text);
}

/** Reads an address as people and feed readers write it, or gives null. */
export function parseLink(address: string, reach: Reach): Link | null {
  const spelled = address
    .trim()
    .replace(/^feed:(\/\/)?(?=https?:)/i, "")
    .replace(/^feed:/i, "http:");
  const url = URL.parse(/^([a-z\d-]+\.)+[a-z]{2,}(:\d+)?([/?]|$)/i.test(spelled) ? `https://${spelled}` : spelled);
  if (!url || !webUrl(url.href)) return null;
  const login = url.username || url.password ? percentDecode(`${url.username}:${url.password}`) : null;
  return { url: bare(url), reach, login };
}

/** An address that the operator gave, which may therefore be private. */
export function typedLink(address: string): Link {
  const link = parseLink(address, "any");
  if (link) return link;
  throw new BywayError(
    "usage",
    `"${shown(address)}" is not an http or https address. Write it like https://example.org/.`,
  );
}

/** A link or redirect found at `from`. It is null unless it is a web address. */
export function follow(from: Link, href: string): Link | null {
  const address = webUrl(href, from.url);
  if (address === null) return null;
  const [origin, url] = [new URL(from.url), new URL(address)];
  const isUpgrade = url.protocol === "https:" && url.host === origin.host;
  return { url: bare(url), reach: from.reach, login: url.origin === origin.origin || isUpgrade ? from.login : null };
}

/** The address as messages and lists give it: with no login, and no value for a parameter such as `token`. */
export function shown(address: string): string {
  const withoutLogin = URL.canParse(address) ? /^([^/]*\/\/)[^/?#]*@/ : /^([^/]*\/\/)?.*@/;
  return address.replace(withoutLogin, "$1").replace(SECRET_PARAMETER, "$1***");
}

function bare(url: URL): string {
  return Object.assign(url, { username: "", password: "", hash: "" }).href;
}

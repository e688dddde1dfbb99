import { BywayError } from "../../core/errors.ts";
import { increment, largestFirst, tallyOf } from "../../math/tally.ts";
import { decodedPath } from "../path-filter.ts";

/** Stands in for the host of a site whose links are all relative. */
export const NO_HOST = "https://host.invalid";

/** What a built site says of its own addresses. */
export interface DeclaredAddresses {
  /** Each page's canonical link, by its file. */
  canonicals: Map<string, string>;
  /** The addresses in its sitemaps and feeds. */
  listed: string[];
}

/** Which file a web server gives for an address of the site, and the other way round. */
export class Addresses {
  /** The address of the site's folder, if the site or the operator has said it. */
  readonly root: string | undefined;
  /** The address that the site was built for, with `NO_HOST` if it names no host. */
  readonly #builtFor: URL;
  readonly #files: ReadonlySet<string>;
  readonly #canonicals: Map<string, string>;
  readonly #canonicalUses: Map<string, number>;
  /** How the site itself spells a file's path, such as "ferry" for "ferry.html". */
  readonly #spellings = new Map<string, string>();

  constructor(files: ReadonlySet<string>, claims: DeclaredAddresses, baseUrl: string | undefined) {
    this.#files = files;
    this.#canonicals = claims.canonicals;
    this.#canonicalUses = tallyOf(claims.canonicals.values());
    const given = baseUrl === undefined ? undefined : new URL(baseUrl.trim().replace(/\/*$/, "/"));
    this.#builtFor = new URL(this.#claimedRoot(claims) ?? NO_HOST);
    this.root = rootOf(this.#builtFor, given);
    for (const address of [...claims.listed, ...claims.canonicals.values()]) {
      const path = this.#pathOf(URL.parse(address));
      const file = path === undefined ? undefined : this.#fileAt(path);
      if (path !== undefined && file) this.#spellings.set(file, path);
    }
  }

  /** The site's own address, if the operator gave another. */
  get overruled(): string | undefined {
    const { origin, href } = this.#builtFor;
    return origin === NO_HOST || href === this.root ? undefined : href;
  }

  /** A path alone, if the site's address is unknown. */
  addressOf(file: string): string {
    const path = this.#spellings.get(file) ?? pathOfFile(file);
    if (this.root) return this.root + path;
    const canonical = this.#canonicals.get(file) ?? NO_HOST;
    return !canonical.startsWith(NO_HOST) && this.#canonicalUses.get(canonical) === 1 ? canonical : `/${path}`;
  }

  /** The page of the site that a link in the file `from` leads to. */
  target(href: string, from = ""): string | undefined {
    const url = URL.parse(href, (this.root ?? this.#builtFor.href) + pathOfFile(from));
    const path = this.#pathOf(url);
    // A generator may leave a "#" in a file's name unescaped.
    return path === undefined ? undefined : (this.#fileAt(path + url?.hash) ?? this.#fileAt(path));
  }

  /** The root that most of the claimed addresses have, given the files that they name. */
  #claimedRoot({ canonicals, listed }: DeclaredAddresses): string | undefined {
    const votes = new Map<string, number>();
    const vote = (address: string, fits: (file: string | undefined) => boolean) => {
      const url = URL.parse(address);
      const steps = url?.pathname.split("/") ?? [];
      const depth = steps.findIndex((_, at) => at > 0 && fits(this.#fileAt(steps.slice(at).join("/"))));
      if (depth > 0) increment(votes, `${url?.origin}${steps.slice(0, depth).join("/")}/`);
    };
    for (const [own, address] of canonicals) vote(address, (file) => file === own);
    // Any address that ends in a slash would fit the home page.
    for (const address of listed) vote(address, (file) => file !== undefined && file !== "index.html");
    const roots = largestFirst(votes).map(([root]) => root);
    return roots.find((root) => !root.startsWith(NO_HOST)) ?? roots[0];
  }

  /** What follows the site's root in an address. */
  #pathOf(url: URL | null): string | undefined {
    const host = ({ host }: URL) => host.replace(/^www\./, "");
    for (const root of [this.#builtFor, new URL(this.root ?? NO_HOST)]) {
      const isOnHost = url && (host(url) === host(root) || url.origin === NO_HOST);
      if (isOnHost && `${url.pathname}/`.startsWith(root.pathname)) return url.pathname.slice(root.pathname.length);
    }
    return undefined;
  }

  #fileAt(path: string): string | undefined {
    const name = decodedPath(path).replace(/\/$/, "");
    const names = [name, `${name}/index.html`, `${name}/index.htm`, `${name}.html`];
    return names.map((one) => one.replace(/^\//, "")).find((one) => this.#files.has(one));
  }
}

export function pathOfFile(file: string): string {
  return encodeURI(file.replace(/(^|\/)index\.html?$/, "$1")).replace(/[#?]/g, encodeURIComponent);
}

/** The operator's base address wins. If that is only a host, the site keeps the folder that it was built for. */
function rootOf(builtFor: URL, given: URL | undefined): string | undefined {
  if (given) return given.origin + (given.pathname === "/" ? builtFor : given).pathname;
  if (builtFor.hostname === "localhost") {
    throw new BywayError(
      "usage",
      `The site was built for ${builtFor.href}, as a preview is, so it may hold drafts. Build it for publishing, or give its address with --base-url.`,
    );
  }
  return builtFor.origin === NO_HOST ? undefined : builtFor.href;
}

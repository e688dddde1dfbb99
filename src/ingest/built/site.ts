import { createHash } from "node:crypto";
import { posix } from "node:path";
import { messageOf } from "../../core/errors.ts";
import type { Entry, ReadOptions } from "../../core/record.ts";
import { groupBy, tallyOf } from "../../math/tally.ts";
import { cleanLine } from "../clean.ts";
import { damageIn, decode } from "../decode.ts";
import type { Element } from "../dom.ts";
import { filesIn, nameIn } from "../folder.ts";
import { parsePage } from "../formats/page.ts";
import { pageMeta } from "../formats/page-meta.ts";
import { LIMITS } from "../limits.ts";
import { broken } from "../raw-record.ts";
import { fileBytes, gunzipped, unixLines, wholeText } from "../streams.ts";
import { Addresses, NO_HOST, pathOfFile } from "./addresses.ts";
import { headlinesOf, type Titles, titlesOf } from "./headlines.ts";
import { type Listing, mayBeListing, readListing } from "./listings.ts";
import { isPageName } from "./locate.ts";
import type { BuiltPage } from "./page.ts";
import { isDate, readPageSignals, type SiteIndex } from "./page-signals.ts";

/** A built site, as far as it is known before any article is read. No page's text is kept. */
export interface BuiltSite extends SiteIndex {
  pages: BuiltPage[];
  /** Pages that cannot be read. */
  faults: Entry[];
  open(file: string): Promise<{ page: Element; damage: string | null }>;
}

/** Goes through the pages twice: for their headlines and addresses, and then for how they link to one another. */
export async function inspectSite(root: string, { baseUrl, encoding }: ReadOptions): Promise<BuiltSite> {
  const paths = new Map<string, string>();
  const listings: Listing[] = [];
  for await (const path of filesIn(root)) {
    const file = nameIn(root, path);
    if (isPageName(file)) paths.set(file, path);
    const read = mayBeListing(file) ? await readText(path, encoding).catch(() => null) : null;
    const listing = read && readListing(file, read.text);
    if (listing) listings.push(listing);
  }
  async function open(file: string) {
    const { text, damage } = await readText(paths.get(file) ?? "", encoding);
    return { page: parsePage(text), damage, digest: createHash("sha1").update(text).digest("base64") };
  }

  const faults: Entry[] = [];
  const titles = new Map<string, Titles>();
  const canonicals = new Map<string, string>();
  const digests = new Map<string, string>();
  for (const file of paths.keys()) {
    try {
      const { page, digest } = await open(file);
      const { canonical } = pageMeta(page);
      const address = canonical && URL.parse(canonical, `${NO_HOST}/${pathOfFile(file)}`)?.href;
      if (address) canonicals.set(file, address);
      // A copy, since a slice of the page's text would keep all of that in memory.
      titles.set(file, structuredClone(titlesOf(page, file)));
      digests.set(file, digest);
    } catch (error) {
      faults.push(broken(cleanLine(file), "unreadable file", messageOf(error)));
    }
  }

  const listed = listings.flatMap(({ items }) => items.map(({ url }) => url));
  const addresses = new Addresses(new Set(paths.keys()), { canonicals, listed }, baseUrl);
  const feeds = listings.filter(({ isFeed }) => isFeed);
  const inFeeds = groupBy(
    feeds.flatMap(({ file, items }) => items.map((item) => ({ ...item, folder: folderOfFeed(file) }))),
    ({ url }) => addresses.target(url) ?? "",
  );
  const index = { addresses, headlines: headlinesOf(titles, (file) => inFeeds.get(file)?.[0].title) };
  const inSitemaps = new Set(
    listings.flatMap(({ isFeed, items }) => (isFeed ? [] : items.map(({ url }) => addresses.target(url)))),
  );
  const withFeed = new Set(feeds.map(({ file }) => posix.join(posix.dirname(file), "index.html")));
  const originals = originalsOf(canonicals, addresses);
  const pages: BuiltPage[] = [];
  for (const file of titles.keys()) {
    const items = inFeeds.get(file) ?? [];
    pages.push({
      ...structuredClone(readPageSignals((await open(file)).page, file, index).signals),
      file,
      headline: index.headlines.get(file) ?? "",
      isInSitemap: inSitemaps.has(file),
      original: originals.get(file),
      feeds: items.map(({ folder }) => folder),
      feedDate: items.map(({ published }) => published).find(isDate),
      hasFeed: withFeed.has(file),
      repeatsHome: digests.get(file) === digests.get("index.html"),
    });
  }
  return { ...index, pages, faults, open };
}

async function readText(path: string, encoding: string | undefined) {
  const decoded = await decode(await gunzipped(fileBytes(path)), { encoding });
  const text = await wholeText(unixLines(decoded.text), "The file", LIMITS.feed);
  return { text, damage: damageIn(decoded) };
}

/** A site may keep its main feed in a folder of its own, as "feed/feed.xml". */
function folderOfFeed(file: string): string {
  return posix.dirname(file).replace(/^(\.|feeds?|rss|atom)$/, "");
}

/** The page that each copy, such as an AMP page, names as canonical. A link that many pages share is a template's mistake. */
function originalsOf(canonicals: Map<string, string>, addresses: Addresses): Map<string, string> {
  const named = [...canonicals].map(([file, address]): [string, string] => [file, addresses.target(address) ?? file]);
  const targets = new Map(named);
  const uses = tallyOf(targets.values());
  const isOriginal = (file: string) =>
    file !== "index.html" &&
    (targets.get(file) ?? file) === file &&
    (uses.get(file) ?? 0) <= Math.max(3, named.length / 2);
  return new Map(named.filter(([file, target]) => target !== file && isOriginal(target)));
}

import { tallyOf } from "../../math/tally.ts";
import { type Element, lettersOf, lineOf } from "../dom.ts";
import { plainLine } from "../html.ts";
import { decodedPath } from "../path-filter.ts";
import { NO_HOST, pathOfFile } from "./addresses.ts";
import { stemOf } from "./page.ts";
import { linksOf } from "./teasers.ts";

const SEPARATOR = /\s+[-|–—·•»/:]+\s+/;

/** The places where a page may have its headline, or the site's name. */
export interface Titles {
  title: string;
  openGraph: string;
  headings: string[];
}

export function titlesOf(page: Element, file: string): Titles {
  const leadsHere = (link: Element) => {
    const url = URL.parse(link.getAttribute("href") ?? "", `${NO_HOST}/${pathOfFile(file)}`);
    return stemOf(decodedPath(url?.pathname ?? "").replace(/\/$/, "")).endsWith(`/${stemOf(file)}`);
  };
  // A heading that leads elsewhere is another page's headline, or the site's name.
  const own = (tag: string) =>
    page
      .querySelectorAll(tag)
      .filter((heading) =>
        linksOf(heading)
          .filter((link) => isAllOf(heading, link))
          .every(leadsHere),
      )
      .slice(0, 3);
  const headings = [...own("h1"), ...own("h2")];
  return {
    title: lineOf(page.querySelector("title")),
    openGraph: page.querySelector('meta[property="og:title"]')?.getAttribute("content")?.trim() ?? "",
    headings: headings.map(lineOf),
  };
}

/** A headline may link a few of its words. */
function isAllOf(heading: Element, link: Element): boolean {
  return lettersOf(link.textContent).includes(lettersOf(heading.textContent)) || !link.closest("h1, h2");
}

/** Each page's headline. What most pages have in the same place is the site's name, and no headline. */
export function headlinesOf(
  pages: Map<string, Titles>,
  inFeed: (file: string) => string | undefined,
): Map<string, string> {
  const partsOf = ({ title, openGraph, headings }: Titles) => [
    ...new Set([...[title, openGraph].flatMap((line) => [line, ...line.split(SEPARATOR)]), ...headings]),
  ];
  const titled = [...pages.values()].filter((titles) => partsOf(titles).some(Boolean));
  const uses = tallyOf(titled.flatMap(partsOf));
  const isOwn = (part: string) => part !== "" && (uses.get(part) ?? 0) <= Math.max(2, titled.length / 2);

  function withoutSiteName(line: string): string {
    const parts = line.split(new RegExp(`(${SEPARATOR.source})`));
    while (parts.length > 0 && !isOwn(parts[parts.length - 1])) parts.splice(-2);
    while (parts.length > 0 && !isOwn(parts[0])) parts.splice(0, 2);
    return parts.join("");
  }

  function headlineOf({ title, openGraph, headings }: Titles, listed: string): string {
    // The page's own spelling stays the same when the story has left the feed.
    if (listed) return headings.find((heading) => lettersOf(heading) === lettersOf(listed)) ?? listed;
    const stated = withoutSiteName(openGraph) || withoutSiteName(title);
    const shown = headings.filter(isOwn);
    const isStated = (heading: string) =>
      lettersOf(stated).includes(lettersOf(heading)) && heading.length * 3 > stated.length;
    // In a series, such as a daily forecast, most pages really do share one headline.
    return shown.find(isStated) || stated || shown[0] || openGraph || title;
  }

  return new Map([...pages].map(([file, titles]) => [file, headlineOf(titles, plainLine(inFeed(file) ?? ""))]));
}

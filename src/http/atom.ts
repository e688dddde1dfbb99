import { html, raw } from "hono/html";
import type { StorySummary } from "../app/explore/pages.ts";

/** What XML 1.0 cannot hold, even as a reference. */
const NOT_XML = /[^\t\n\r\u0020-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

export interface AtomFeed {
  title: string;
  /** The language of the title. */
  locale: string;
  /** The feed's own address, which is also its id. */
  self: string;
  /** The web app's address. */
  home: string;
  /** For stories with no date. With the time of the request, a feed reader would see them as new at every poll. */
  since: string;
  entries: (StorySummary & { why?: string })[];
}

/** RFC 4287. Titles and summaries are of type "text", so a reader shows any markup in them as it is written. */
export function toAtom({ title, locale, self, home, since, entries }: AtomFeed): string {
  const timeOf = ({ published }: StorySummary) => new Date(published ?? since).toISOString();
  const toEntry = (story: AtomFeed["entries"][number]) => html`
  <entry>
    <id>urn:byway:story:${story.id}</id>
    <title type="text">${story.title}</title>
    <link href="${story.url ?? `${home}/story/${story.id}`}"/>
    <updated>${timeOf(story)}</updated>${story.published && html`<published>${timeOf(story)}</published>`}
    <author><name>${story.source}</name></author>
    <summary type="text">${[story.excerpt, story.why].filter(Boolean).join("\n\n")}</summary>
  </entry>`;
  const feed = html`${raw('<?xml version="1.0" encoding="utf-8"?>')}
<feed xmlns="http://www.w3.org/2005/Atom">
  <id>${self}</id>
  <title type="text" xml:lang="${locale}">${title}</title>
  <link rel="self" type="application/atom+xml" href="${self}"/>
  <link href="${home}/"/>
  <updated>${entries.map(timeOf).sort().at(-1) ?? since}</updated>
  <generator>Byway</generator>${entries.map(toEntry)}
</feed>
`;
  return String(feed).replace(NOT_XML, "");
}

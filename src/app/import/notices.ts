// Which stored stories a record that is not public takes down. In doubt it does, since showing one is the greater harm.
import { bodyOf } from "../../core/story.ts";
import { twinsOf } from "../../core/twins.ts";
import { anchorOf } from "../../core/url.ts";
import { groupBy } from "../../math/tally.ts";
import { findStories, type StoryRow } from "../../store/stories.ts";
import { type ArrivedNotice, identityOf, isOwnSite, seemsReused } from "./arrival.ts";
import { hasOwnId, linkWithAnchor } from "./entries.ts";
import type { Lookup } from "./lookup.ts";
import { MOST_COMPARISONS } from "./pairing.ts";
import { isVersionOf } from "./versions.ts";

export interface TakeDowns {
  subjects: StoryRow[];
  /** Public stories of other sources that only have a notice's id. */
  spared: StoryRow[];
}

export async function findTakeDowns(notices: readonly ArrivedNotice[], stored: Lookup): Promise<TakeDowns> {
  const found: TakeDowns = { subjects: [], spared: [] };
  const strays = new Map<string | null, ArrivedNotice>();
  for (const group of groupBy(notices, identityOf).values()) {
    const namesakes = [...namesakesAtTheirLinks(group, stored), ...(await namesakesMoved(group, stored))];
    for (const row of namesakes) found.subjects.push(row);
    for (const notice of group) {
      const others = await othersMeant(notice, stored);
      found.subjects.push(...others);
      const isStray = namesakes.length + others.length === 0 && notice.sourceMayChange && !notice.urlKey;
      if (isStray) strays.set(notice.externalId, notice);
    }
  }
  // An id alone may be another source's, so there the headline and the text must fit too.
  for (const row of await findStories(stored.db, "externalId", [...strays.keys()])) {
    const notice = strays.get(row.externalId);
    if (!notice || row.unpublished || row.withdrawal) continue;
    const { title, text } = notice.content ?? {};
    if (title && (await isAbout(notice, row, stored))) found.subjects.push(row);
    else if (title ? title === row.title : !text) found.spared.push(row);
  }
  return { ...found, subjects: [...found.subjects, ...(await twinsOnTheirSites(found.subjects, stored))] };
}

/** For notices of one identity. One with an anchor spares the other entries of its page. */
function namesakesAtTheirLinks(notices: ArrivedNotice[], stored: Lookup): StoryRow[] {
  const rows = stored.namesakes(notices[0]);
  function forEntry(notice: ArrivedNotice): boolean {
    const title = notice.content?.title;
    const mayMeanPage = rows.length === 1 && (!title || title === rows[0].title);
    return anchorOf(notice.url) !== null && !hasOwnId(notice) && !mayMeanPage;
  }
  const pages = new Set(notices.filter((notice) => !forEntry(notice)).map(({ urlKey }) => urlKey));
  const [entries, bodies] = [linkWithAnchor, bodyOf].map((keyOf) => new Set(notices.filter(forEntry).map(keyOf)));
  const links = new Set(notices.map(({ urlKey }) => urlKey));
  return rows.filter((row) => {
    if (!links.has(row.urlKey)) return false;
    return pages.has(row.urlKey) || !anchorOf(row.url) || entries.has(linkWithAnchor(row)) || bodies.has(bodyOf(row));
  });
}

/** For those of them whose link no namesake has. An id that very many share tells nothing by itself. */
async function namesakesMoved(notices: ArrivedNotice[], stored: Lookup): Promise<StoryRow[]> {
  const rows = stored.namesakes(notices[0]);
  const links = new Set(rows.map(({ urlKey }) => urlKey));
  const moved = notices.filter(({ urlKey }) => !links.has(urlKey));
  if (moved.length > 1 && moved.length * rows.length > MOST_COMPARISONS) {
    const [titles, bodies] = [new Set(moved.map(({ content }) => content?.title)), new Set(moved.map(bodyOf))];
    return rows.filter((row) => titles.has(row.title) || bodies.has(bodyOf(row)));
  }
  const subjects: StoryRow[] = [];
  for (const notice of moved) {
    const { content } = notice;
    for (const row of rows) {
      const isSuspect = content?.text && content.title !== row.title && seemsReused(notice, row);
      if (!isSuspect || (await isVersionOf(stored.db, content, row))) subjects.push(row);
    }
  }
  return subjects;
}

/** The notice's story under another identity. */
async function othersMeant(notice: ArrivedNotice, stored: Lookup): Promise<StoryRow[]> {
  const subjects = [...stored.withContentOf(notice), ...stored.atAddressOf(notice)];
  for (const row of pagesElsewhere(notice, stored)) if (await isAbout(notice, row, stored)) subjects.push(row);
  return subjects;
}

/** The one story that each other source has at a notice's link, unless both sources were named on purpose. */
function pagesElsewhere(notice: ArrivedNotice, stored: Lookup): StoryRow[] {
  if (notice.urlKey === null || stored.input.hasPublicAt(notice.urlKey)) return [];
  const bySource = groupBy(stored.atLink(notice.urlKey), ({ source }) => source);
  const alone = [...bySource.values()].flatMap((rows) => (rows.length === 1 ? rows : []));
  return alone.filter((row) => row.source !== notice.source && (notice.sourceMayChange || isOwnSite(row)));
}

/** Whether all that a notice says of its story fits a row of another source. */
async function isAbout({ content }: ArrivedNotice, row: StoryRow, { db }: Lookup): Promise<boolean> {
  if (content?.title && content.title !== row.title) return false;
  return !content?.text || isVersionOf(db, content, row);
}

/** What a site's own feed brought of these stories. A draft often has no link, or another one, to find that by. */
async function twinsOnTheirSites(rows: StoryRow[], { db, input }: Lookup): Promise<StoryRow[]> {
  const leaving = rows.filter(({ urlKey, unpublished }) => urlKey && !unpublished && !input.hasPublicAt(urlKey));
  const links = leaving.map(({ urlKey }) => urlKey).filter((urlKey) => !input.commonplace.has(urlKey));
  const byLink = groupBy(await findStories(db, "urlKey", links), ({ urlKey }) => urlKey);
  return leaving.flatMap((row) => twinsOf(row, byLink.get(row.urlKey) ?? []).filter(isOwnSite));
}

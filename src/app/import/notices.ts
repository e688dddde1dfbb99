// Which stored stories a record that is not public takes down. In doubt it does, since showing one is the greater harm.
import { twinsOf } from "../../core/twins.ts";
import { groupBy } from "../../math/tally.ts";
import { findStories, type StoryRow } from "../../store/stories.ts";
import { type ArrivedNotice, isOwnSite, seemsReused } from "./arrival.ts";
import { isAtOtherAnchor } from "./entries.ts";
import type { Lookup } from "./lookup.ts";
import { isVersionOf } from "./versions.ts";

export interface TakeDowns {
  subjects: StoryRow[];
  /** Public stories of other sources that only have a notice's id. */
  spared: StoryRow[];
}

export async function findTakeDowns(notices: readonly ArrivedNotice[], stored: Lookup): Promise<TakeDowns> {
  const found: TakeDowns = { subjects: [], spared: [] };
  const strays = new Map<string | null, ArrivedNotice>();
  for (const notice of notices) {
    const subjects = await subjectsOf(notice, stored);
    found.subjects.push(...subjects);
    if (subjects.length === 0 && notice.sourceMayChange && !notice.urlKey) strays.set(notice.externalId, notice);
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

async function subjectsOf(notice: ArrivedNotice, stored: Lookup): Promise<StoryRow[]> {
  const { content } = notice;
  const namesakes = stored.namesakes(notice).filter((row) => !isAtOtherAnchor(notice, row));
  const subjects = namesakes.filter(({ urlKey }) => urlKey === notice.urlKey);
  for (const row of subjects.length > 0 ? [] : namesakes) {
    const isSuspect = content?.text && content.title !== row.title && seemsReused(notice, row);
    if (!isSuspect || (await isVersionOf(stored.db, content, row))) subjects.push(row);
  }
  for (const row of pagesElsewhere(notice, stored)) if (await isAbout(notice, row, stored)) subjects.push(row);
  return [...subjects, ...stored.withContentOf(notice), ...stored.atAddressOf(notice)];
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

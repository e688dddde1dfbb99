// The ways in which a record can agree or disagree with what is known of a story.
import { isPrimary, WIDEST_ZONE_MS } from "./authority.ts";
import { alikeText, type Fingerprint, hardlyEdited, nearlySameText, sameHeadline, sameText } from "./fingerprint.ts";
import { type History, hasId } from "./history.ts";
import { allIds, type KeyedRecord, sameScope } from "./record.ts";

export type Evidence = (record: KeyedRecord, story: History) => boolean;

const inAnyRecord =
  (agree: (first: Fingerprint, second: Fingerprint) => boolean): Evidence =>
  ({ fingerprint }, { records }) =>
    fingerprint !== null &&
    records.some((other) => other.fingerprint !== null && agree(fingerprint, other.fingerprint));

export const contentAgrees = inAnyRecord((first, second) => first.content === second.content);
export const headlineAgrees = inAnyRecord(sameHeadline);
export const textIsSame = inAnyRecord(sameText);
export const textIsNear = inAnyRecord(nearlySameText);
export const textIsVeryNear = inAnyRecord(hardlyEdited);
export const textIsAlike = inAnyRecord(alikeText);

export const trustedIdAgrees: Evidence = (record, story) => record.trustedIds.some((id) => hasId(story, id));

export const weakIdAgrees: Evidence = (record, story) => record.weakIds.some((id) => hasId(story, id));

/** Whatever the anchors say. */
export const pageAgrees: Evidence = (record, story) => record.addresses.some((one) => story.addresses.includes(one));

export const anchorAgrees: Evidence = (record, story) =>
  record.anchor !== null && story.records.some(({ anchor }) => anchor === record.anchor);

/** Two anchors of one page are two addresses. */
export const addressAgrees: Evidence = (record, story) =>
  pageAgrees(record, story) &&
  story.records.some(({ anchor }) => !anchor || !record.anchor || anchor === record.anchor);

export const dateAgrees: Evidence = ({ published }, { records }) =>
  published !== null && records.some((other) => other.published !== null && sameDate(published, other.published));

/** Midnight is what many systems write for a day with no time. */
export const timeAgrees: Evidence = ({ published }, { records }) =>
  /T(?!00:00:00)/.test(published ?? "") && records.some((other) => other.published === published);

export const timeDiffers: Evidence = (record, story) =>
  record.published !== null && story.records.some(({ published }) => published !== null) && !dateAgrees(record, story);

export const dayAgrees: Evidence = ({ published }, { records }) =>
  published !== null && records.some((other) => other.published !== null && !otherDay(published, other.published));

export const dateDiffers: Evidence = ({ published }, { records }) => {
  const dates = records.flatMap((other) => other.published ?? []);
  return published !== null && dates.length > 0 && dates.every((date) => otherDay(published, date));
};

/** The same instant or, where one has no time, the same day. */
function sameDate(first: string, second: string): boolean {
  return first.startsWith(second) || second.startsWith(first);
}

/** A missing time zone can put one moment many hours off. */
function otherDay(first: string, second: string): boolean {
  return !sameDate(first, second) && Math.abs(Date.parse(first) - Date.parse(second)) > WIDEST_ZONE_MS;
}

export const siteAgrees: Evidence = ({ site }, { records }) =>
  site !== null && records.some((other) => other.site === site);

export const siteDiffers: Evidence = (record, story) =>
  record.site !== null && story.records.some(({ site }) => site !== null) && !siteAgrees(record, story);

export const sourceAgrees: Evidence = ({ source, formerSource }, { records }) =>
  records.some((other) => other.source === source || other.source === formerSource);

/** Whether there is nothing to compare: a takedown has only named the story, or format 1 purged it. */
export function isBare({ records }: History): boolean {
  return records.every(({ fingerprint }) => !fingerprint?.headline && !fingerprint?.length);
}

/** Whether the publisher's own system gave the id. A feed's GUIDs may change for no reason. */
export function hasCmsId(record: KeyedRecord): boolean {
  return record.trustedIds.length > 0 && (isPrimary(record) || record.firm);
}

export const ownIdDiffers: Evidence = ({ ownId }, { records }) =>
  ownId !== null && records.every((other) => other.ownId !== null && other.ownId !== ownId);

/** A post that was moved in from another site keeps its GUID there, which this site may give out again. */
export const postNumberDiffers: Evidence = (record, { records }) =>
  isPrimary(record) &&
  records.some((other) => isPrimary(other) && other.source === record.source && other.ownId !== record.ownId);

/** Whether one source has given the record and the story different ids of one kind. */
export const idDiffers: Evidence = (record, story) =>
  !trustedIdAgrees(record, story) &&
  story.records.some(
    (other) =>
      (isPrimary(other) || other.firm) === hasCmsId(record) &&
      record.trustedIds.some((id) => allIds(other).some((theirs) => sameScope(id, theirs))),
  );

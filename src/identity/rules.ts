// The rules that say which story a record is, in the order in which they are tried. docs/identity.md has them in words.
import { isPrimary, standingTakedown } from "./authority.ts";
import * as evidence from "./evidence.ts";
import type { History } from "./history.ts";
import { type KeyedRecord, repeatKey } from "./record.ts";

/** What else the record's input and the store show. */
export interface Context {
  /** Whether other records of the input, or several stored stories, have this record's address. */
  addressIsShared: boolean;
  /** Whether other records of the input have this record's text, as they might a notice to subscribers. */
  textIsShared: boolean;
}

export interface IdentityRule {
  name: "repeat" | "id" | "address" | "text" | "entry";
  fits(record: KeyedRecord, story: History, context: Context): boolean;
}

/** What an import reports for a record: the rule that found its story, or why it has none. */
export type RuleName = IdentityRule["name"] | "hidden-copy" | "new";

export const RULES: IdentityRule[] = [
  { name: "repeat", fits: isRepeat },
  { name: "id", fits: hasItsId },
  { name: "address", fits: hasItsAddress },
  { name: "text", fits: hasItsText },
  { name: "entry", fits: isItsEntry },
];

function isRepeat(record: KeyedRecord, { records }: History): boolean {
  const key = repeatKey(record);
  return records.some((other) => repeatKey(other) === key);
}

/** An id that comes with another headline and text, and another address or day, has been given out twice. */
function hasItsId(record: KeyedRecord, story: History): boolean {
  if (!evidence.trustedIdAgrees(record, story)) return false;
  if (record.firm && !evidence.postNumberDiffers(record, story)) return true;
  const hasAddresses = record.addresses.length > 0 && story.addresses.length > 0;
  const isElsewhere = hasAddresses
    ? !evidence.pageAgrees(record, story)
    : record.origin === "archive" && evidence.dateDiffers(record, story);
  return !isElsewhere || anyAgrees(record, story, evidence.timeAgrees);
}

function hasItsAddress(record: KeyedRecord, story: History, { addressIsShared }: Context): boolean {
  if (addressIsShared || !evidence.addressAgrees(record, story)) return false;
  if (evidence.idDiffers(record, story)) {
    // A CMS that pushes its posts will go on telling of both, and may have given one's address to a copy of it.
    if ([record, ...story.records].some(isPushedVersion)) return false;
    // Under two ids, a headline alone may be a daily column's.
    const isSameDay = evidence.hasCmsId(record)
      ? evidence.dayAgrees(record, story)
      : !evidence.dateDiffers(record, story);
    return evidence.textIsAlike(record, story) || (isSameDay && evidence.headlineAgrees(record, story));
  }
  // A notice of removal shares nothing with its story.
  if (record.takedown && !evidence.dateDiffers(record, story) && !evidence.ownIdDiffers(record, story)) return true;
  // A feed with one link and no ids tells a day's items apart by their times alone.
  const goesByTime = record.ownId === null && story.records.every(({ origin }) => origin === record.origin);
  return anyAgrees(record, story, goesByTime ? evidence.dateAgrees : evidence.dayAgrees);
}

function isPushedVersion({ origin, version }: KeyedRecord): boolean {
  return origin === "push" && version !== undefined;
}

function hasItsText(record: KeyedRecord, story: History, { textIsShared }: Context): boolean {
  if (!isFromItsPublisher(record, story) || !evidence.textIsNear(record, story)) return false;
  if (evidence.hasCmsId(record) && evidence.idDiffers(record, story)) return false;
  if (evidence.contentAgrees(record, story)) return true;
  // Tomorrow's forecast is nearly today's.
  if (evidence.dateDiffers(record, story)) return false;
  if (evidence.headlineAgrees(record, story)) return true;
  return !textIsShared && (evidence.textIsSame(record, story) || !mayShareTemplate(record, story));
}

/** One ward's results are nearly the next one's, under another headline and at another address. */
function mayShareTemplate(record: KeyedRecord, story: History): boolean {
  if (record.addresses.length === 0 || story.addresses.length === 0 || evidence.addressAgrees(record, story))
    return false;
  const signs = [evidence.pageAgrees, evidence.idDiffers, evidence.timeDiffers];
  return signs.some((sign) => sign(record, story)) || !evidence.textIsVeryNear(record, story);
}

/** A row number or a shared address proves nothing alone, but a second sign can pick out one entry. */
function isItsEntry(record: KeyedRecord, story: History, { addressIsShared }: Context): boolean {
  const hasRow = evidence.weakIdAgrees(record, story);
  const hasAddress = evidence.addressAgrees(record, story) && !evidence.idDiffers(record, story);
  if (hasAddress && (evidence.anchorAgrees(record, story) || (hasRow && !addressIsShared))) return true;
  if (hasAddress && evidence.timeAgrees(record, story)) return true;
  if (!evidence.headlineAgrees(record, story)) return false;
  if (!hasRow && !hasAddress) {
    return (
      evidence.siteAgrees(record, story) && evidence.timeAgrees(record, story) && !evidence.idDiffers(record, story)
    );
  }
  return !evidence.dateDiffers(record, story) || (hasAddress && evidence.textIsNear(record, story));
}

/** Whether a record that has no story of its own would show the text of one that must stay hidden. */
export function isHiddenCopy(record: KeyedRecord, story: History, hiddenByEditor: boolean): boolean {
  const isItsStart = evidence.headlineAgrees(record, story) && evidence.textIsAlike(record, story);
  if (record.takedown || !(isItsStart || evidence.textIsNear(record, story))) return false;
  // The publisher's own system may publish a copy of its draft. Nothing overrules an editor.
  const isPublishersWord = isPrimary(record) || evidence.hasCmsId(record);
  if (!hiddenByEditor && (isPublishersWord || !standingTakedown(story.records))) return false;
  if (evidence.siteAgrees(record, story) || evidence.sourceAgrees(record, story)) return true;
  const areBothNamed = record.named && story.records.every(({ named }) => named);
  return !evidence.siteDiffers(record, story) && (!areBothNamed || hasItsOwnId(record, story));
}

/** Whether a record may be a rewrite of a story that an editor has hidden. Showing it would be the greater harm. */
export function mayBeRewriteOf(record: KeyedRecord, story: History): boolean {
  const isItsPage = evidence.addressAgrees(record, story) && !evidence.idDiffers(record, story);
  return !record.takedown && isItsPage && evidence.headlineAgrees(record, story);
}

/** Whether the headline, the text or the date agrees. */
function anyAgrees(record: KeyedRecord, story: History, dateAgrees: evidence.Evidence): boolean {
  const signs = [evidence.headlineAgrees, evidence.textIsAlike, dateAgrees];
  return evidence.isBare(story) || signs.some((agrees) => agrees(record, story));
}

/** From the same site or source, or the very same row in a file of another name. */
function isFromItsPublisher(record: KeyedRecord, story: History): boolean {
  if (evidence.siteDiffers(record, story)) return evidence.weakIdAgrees(record, story);
  if (evidence.siteAgrees(record, story) || evidence.sourceAgrees(record, story)) return true;
  const agrees = record.takedown ? evidence.headlineAgrees : evidence.contentAgrees;
  return !record.named && agrees(record, story) && hasItsOwnId(record, story);
}

function hasItsOwnId({ ownId }: KeyedRecord, { records }: History): boolean {
  return records.some((other) => other.ownId === ownId);
}

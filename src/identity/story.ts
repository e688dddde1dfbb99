// Adds records to a stored story, and chooses the one text that is kept of it.
import type { StoryFields } from "../core/record.ts";
import { desktopUrl, urlKey } from "../core/url.ts";
import { breaksOff } from "../ingest/breaks-off.ts";
import { authorityOf, FILE_TIME_SLACK_MS, isNewer, isOutdated, isPrimary } from "./authority.ts";
import { type Fingerprint, isStartOf } from "./fingerprint.ts";
import { type History, joinHistories, predecessorOf, withRecord } from "./history.ts";
import { type KeyedRecord, nameKey } from "./record.ts";

export interface StoredRecord extends KeyedRecord {
  /** Null once the story is purged, or if this origin and source never had it as public. */
  fields: StoryFields | null;
}

/** A record whose text is stored, or on offer. */
type WithText = KeyedRecord & { fingerprint: Fingerprint };

/** Only one text is kept, so the history notes which record it came from. */
export interface StoryHistory extends History<StoredRecord> {
  textFrom?: WithText;
}

/** A weaker record's text may be this much shorter and still count as the whole story. */
const WHOLE_TEXT = 0.9;

/** Adds a record to a history. If `text` is to be the story's text from now on, it is given back. */
export function applyRecord(history: StoryHistory, { fields, ...keyed }: StoredRecord, text: string | null = null) {
  const old = predecessorOf(keyed, history)?.fields ?? null;
  const kept = fields && old ? { ...fields, url: plainerUrl(fields.url, old.url) } : (fields ?? old);
  const next: StoryHistory = { ...withRecord(history, { ...keyed, fields: kept }), textFrom: history.textFrom };
  if (text === null || !keyed.fingerprint) return { history: next, text: null };
  // The sketch is the largest part of a record, and the history has it already.
  const offered = { ...keyed, fingerprint: { ...keyed.fingerprint, sketch: "" } };
  const isTaken = !history.textFrom || replacesText(offered, history.textFrom, isTeaser(offered, text, history));
  return isTaken ? { history: { ...next, textFrom: offered }, text } : { history: next, text: null };
}

/** Makes one story of several. The one with the best text survives, and the others' ids become names for it. */
export function joinStories<Story extends { id: string; history: StoryHistory; row?: object }>(stories: Story[]) {
  const [survivor, ...absorbed] = stories.toSorted((first, second) => {
    const [mine, theirs] = [first, second].map(({ row, history: { textFrom, records } }) => [
      Number(row !== undefined),
      textFrom ? authorityOf(textFrom) : -1,
      textFrom?.fingerprint.length ?? 0,
      Math.max(...records.map(authorityOf)),
    ]);
    return theirs.map((merit, at) => merit - mine[at]).find(Boolean) ?? 0;
  });
  const joined = joinHistories(stories.map(({ history }) => history));
  const names = [...joined.names, ...absorbed.map(({ id }) => nameKey(id))];
  const history: StoryHistory = { ...joined, names, textFrom: survivor?.history.textFrom };
  return { survivor: survivor as Story | undefined, absorbed, history };
}

/** Whether a later record's text replaces the one that is stored. */
function replacesText(record: WithText, holder: WithText, isCutShort: boolean): boolean {
  const lead = authorityOf(record) - authorityOf(holder);
  if (lead === 0 && isOutdated(record, holder)) return false;
  const isOwnEdit = isPrimary(record) && record.source === holder.source && record.ownId === holder.ownId;
  if (isOwnEdit) return true;
  if (lead < 0) return bringsNewerText(record, holder);
  return !isCutShort && (lead === 0 || !bringsNewerText(holder, record));
}

function bringsNewerText(weaker: WithText, stronger: WithText): boolean {
  const isWhole = weaker.fingerprint.length >= WHOLE_TEXT * stronger.fingerprint.length;
  return isWhole && (stronger.fingerprint.length === 0 || isNewer(weaker, stronger, FILE_TIME_SLACK_MS));
}

/** Whether a text is the stored one's excerpt, or stops short of its end. */
function isTeaser({ fingerprint }: WithText, text: string, { textFrom, records }: StoryHistory): boolean {
  if (!textFrom || fingerprint.length >= textFrom.fingerprint.length) return false;
  const stopsMidSentence = isStartOf(fingerprint, textFrom.fingerprint) && /[\p{L}\p{N},]$/u.test(text);
  const line = text.replace(/\s+/g, " ");
  return text === "" || breaksOff(text) || stopsMidSentence || records.some(({ fields }) => fields?.excerpt === line);
}

/** Of two addresses of one page, the one that is not its AMP or mobile form. */
function plainerUrl(url: string | null, old: string | null): string | null {
  return url && old && urlKey(url) === urlKey(old) && desktopUrl(url) !== url && desktopUrl(old) === old ? old : url;
}

/** The history of a purged story: all that recognises it, and none of its words. */
export function withoutWords({ textFrom: _, ...history }: StoryHistory): StoryHistory {
  return { ...history, records: history.records.map((record) => ({ ...record, fields: null })) };
}

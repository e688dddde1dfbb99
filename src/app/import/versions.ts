// Whether an arriving text is a stored one again: edited, cut short or summed up.
import type { Content } from "../../core/record.ts";
import { breaksOff } from "../../ingest/breaks-off.ts";
import type { StoryRow } from "../../store/stories.ts";
import type { Database } from "../../store/tables.ts";
import { readText } from "../../store/texts.ts";
import { retells } from "../../text/retelling.ts";
import { findTokens } from "../../text/words.ts";
import type { ArrivedStory } from "./arrival.ts";

/** Two texts are versions of one story if the longer has this share of the shorter's words. */
const VERSION_OVERLAP = 0.5;

export async function isVersionOf(db: Database, content: Content, row: StoryRow): Promise<boolean> {
  return isVersionOfText(content, row, (await readText(db, row.id))?.text ?? "");
}

function isVersionOfText({ title, text }: Content, row: StoryRow, stored: string): boolean {
  const [fewer, more] = [text, stored].map(wordPairs).sort((first, second) => first.size - second.size);
  if (fewer.size === 0) return title === row.title;
  if ([...fewer].filter((pair) => more.has(pair)).length >= VERSION_OVERLAP * fewer.size) return true;
  const [shorter, longer] = [text, stored].sort((first, second) => first.length - second.length);
  return title === row.title && isBrief(shorter, longer) && retells(shorter, { ...row, text: longer });
}

/** A feed's few lines must not replace the full text that an export or the story's own page brought. */
export async function isTeaserOf(db: Database, { record }: ArrivedStory, row: StoryRow, isPartial: boolean) {
  const isOtherInput = record.externalId !== row.externalId;
  if (record.paid !== Boolean(row.paid) || !(isOtherInput || isPartial)) return false;
  const stored = await readText(db, row.id);
  if (!stored || record.text.length >= stored.text.length) return false;
  if (isOtherInput) return isBrief(record.text, stored.text) || breaksOff(record.text);
  // A page and a feed with no GUIDs both lack an id, so there only the text tells a teaser from a retraction.
  const isSummary = () => isBrief(record.text, stored.text) && retells(record.text, { ...row, text: stored.text });
  if (record.externalId === null && (breaksOff(record.text) || isSummary())) return true;
  return record.excerpt === null && stored.excerpt === record.text.replace(/\s+/g, " ");
}

/** Whether a text is the start or a summary of a stored one. */
export async function isCutFrom(db: Database, content: Content, row: StoryRow): Promise<boolean> {
  const stored = (await readText(db, row.id))?.text ?? "";
  const isShort = isBrief(content.text, stored) || (breaksOff(content.text) && content.text.length < stored.length);
  return isShort && isVersionOfText(content, row, stored);
}

function isBrief(text: string, whole: string): boolean {
  return text.length < whole.length / 2;
}

function wordPairs(text: string): Set<string> {
  const words = findTokens(text.toLowerCase());
  return new Set(words.slice(1).map((word, at) => `${words[at]} ${word}`));
}

import { isGlued } from "../text/glued.ts";
import type { PhraseContext, Referent } from "./context.ts";
import { continues, linkLength, textOf } from "./words.ts";

/** A unit, a sum, a code or a site: "Rp", "Rp750", "R-AR", "Example.com". */
const NO_NAME = /^.\p{Ll}?$|^\p{L}{2}\d{3}|^.-\p{Lu}|\.\p{Ll}/u;

/** Leaves out what has a capital and names nothing by itself: "Welsh", "the Government", "John". */
export function standsAlone(
  { words, spellings, language, grammar, dictionary }: PhraseContext,
  { kind, runs, otherRuns }: Referent,
): boolean {
  const { start, end } = runs[0];
  const text = textOf(words, runs[0]);
  const entry = dictionary(text);
  if (entry.isDemonym || dictionary(words[end - 1].text).isTitle || /(?:^| )\p{Lu}\.$/u.test(text)) return false;
  // It may be "McDonald’s".
  if (kind === "name" && otherRuns.length === 0 && runs.every((run) => words[run.end - 1].isPossessive)) return false;
  // A place in capitals is a dateline.
  if (entry.place && /\p{Lu}{5}/u.test(text)) return false;
  if (end - start > 1) {
    // Two nouns often meet by chance: "zwei Jahren Haft".
    return !grammar.capitalisesNouns || kind !== "name" || entry.isProper || runs.length > 1;
  }
  if (kind === "country") return true;
  if (NO_NAME.test(text) || words[start].isStopWord) return false;
  if (entry.isGivenName && (kind === "name" || (kind === "person" && !entry.isSurname))) return false;
  if (kind === "name" && /^.\p{Ll}/u.test(text) && spellings.has(words[start].lower)) return false;
  if (language !== "en") return true;
  if (/-\p{Ll}/u.test(text) || runs.every((run) => words[run.start].tag === "ADJ")) return false;
  if (kind !== "name" || !entry.isCommon || entry.isProper || !/\p{Ll}/u.test(text)) return true;
  // An ordinary word with a capital, such as "Labour", must be used alone more than once.
  const alone = runs.filter((run) => !continues(words, run.end) || !/^(?:NOUN|ADJ)$/.test(words[run.end].tag ?? ""));
  return alone.length > 1 && !runs.some((run) => words[run.start - 1]?.lower === "the");
}

/**
 * A piece of a longer name, such as "Nobel" in "Nobel peace prize" or a first name that the dictionary lacks, or a name
 * that a lost space has glued to the next word.
 */
export function isFragment(
  { words, spellings, language, grammar, dictionary }: PhraseContext,
  { kind, runs }: Referent,
  names: Referent[],
): boolean {
  const [run] = runs;
  const last = words[run.end - 1].text;
  if ((kind === "name" || kind === "person") && runs.length === 1 && isGlued(last, spellings, language)) return true;
  if (kind !== "name" || run.end - run.start > 1) return false;
  const sequels = runs.map(({ end }) => words[end + linkLength(words, end, grammar.inName)]);
  const goesOn = sequels.filter((word) => word?.follows && !word.isStopWord && word.base === sequels[0]?.base);
  if (goesOn.length > Math.max(1, runs.length / 2)) return true;
  if (dictionary(last).isProper || /\p{Lu}{2}/u.test(last)) return false;
  return names.some(({ runs: [{ start, end }] }) => {
    const isLonger = start < run.start && words.slice(start, end - 1).some(({ text }) => text === last);
    const { isCommon, place } = dictionary(words[end - 1].text);
    return isLonger && (language !== "en" || !(isCommon || place));
  });
}

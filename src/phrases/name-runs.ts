import type { PhraseContext } from "./context.ts";
import { NAME_PARTICLE } from "./grammars.ts";
import { continues, linkLength, type Run, type Word } from "./words.ts";

const MOST_WORDS = 7;

/** Every run of capitalised words, with the small words that belong inside it: "Bank of England". */
export function capitalisedRuns(context: PhraseContext): Run[] {
  const { words } = context;
  const isNameWord = nameWordTest(context);
  const runs: Run[] = [];
  for (let start = 0; start < words.length; start++) {
    if (!isNameWord(start)) continue;
    let end = start + 1;
    for (let next = afterLink(context, end); next > 0 && isNameWord(next); next = afterLink(context, end))
      end = next + 1;
    if (isVersion(words, end)) end++;
    if (end - start <= MOST_WORDS) runs.push({ start, end });
    start = end - 1;
  }
  return joinedByAcronym(words, runs);
}

/** An acronym shows where a name starts that has any small word inside: "Centre on Tides and Currents (CTC)". */
function joinedByAcronym(words: readonly Word[], runs: Run[]): Run[] {
  const joined: Run[] = [];
  for (const run of runs) {
    const [before, next] = [joined.at(-1), words[run.end]];
    const isLinked = before?.end === run.start - 1 && words[before.end].follows && words[run.start].follows;
    const acronym = next && !next.follows && /^\p{Lu}{3,}$/u.test(next.text) ? next.text : "";
    const isWhole = isLinked && acronym[0] === words[before.start].text[0] && acronym.length > run.end - run.start;
    if (isWhole) before.end = run.end;
    else joined.push(run);
  }
  return joined;
}

/** A capital that opens a sentence marks a name only on other evidence. */
function nameWordTest({ words, language, dictionary }: PhraseContext): (at: number) => boolean {
  const inside = new Set(words.filter(({ opens }) => !opens).map(({ text }) => text));
  return (at) => {
    const { text, lower, isCapitalised, isStopWord, opens, tag } = words[at];
    if (!isCapitalised) return false;
    const leadsName = continues(words, at + 1) && words[at + 1].isCapitalised && !words[at + 1].isStopWord;
    const { isGivenName, isCommon, place } = dictionary(text);
    // "New York" and "Stranger Things" have stop words in them, but "Reuters Monday" is no name.
    if (isStopWord && opens) return leadsName && dictionary(`${text} ${words[at + 1].text}`).place !== undefined;
    if (isStopWord) {
      const endsName = words[at].follows && words[at - 1].isCapitalised && !words[at - 1].isStopWord;
      if (words[at].isDate) return endsName && dictionary(words[at - 1].text).isGivenName && isGivenName;
      return (leadsName || endsName) && !/^(?:the|an?|i|mrs?|ms)$|'/.test(lower);
    }
    if (!opens || inside.has(text) || /\p{Lu}/u.test(text.slice(1))) return true;
    if (inside.has(lower)) return false;
    if (isGivenName && leadsName) return true;
    return language === "en" ? tag === "PROPN" && (leadsName || !isCommon) : place?.isCountry === true;
  };
}

/** Where a name that has reached a position may go on, past any small words, or -1. */
function afterLink({ words, language, grammar, dictionary }: PhraseContext, at: number): number {
  if (!words[at]?.follows) return -1;
  const last = dictionary(words[at - 1].text);
  const isOrdinary = language !== "en" || (last.isCommon && !last.place && !last.isGivenName && !last.isTitle);
  // "Queen’s Speech" is one name, and "Trump’s Cabinet" is two.
  if (words[at - 1].isPossessive)
    return last.isCommon && !last.place && !words[at - 2]?.isCapitalised && words[at - 2]?.lower === "the" ? at : -1;
  if (words[at].isCapitalised) return at;
  if (!continues(words, at + 1)) return -1;
  if (words[at].text === "&") return at + 1;
  const isParticle =
    NAME_PARTICLE.test(words[at].text) &&
    (!words[at].isStopWord ||
      last.isGivenName ||
      NAME_PARTICLE.test(words[at - 1].lower) ||
      language === "fr" ||
      language === "es");
  if (isParticle) return NAME_PARTICLE.test(words[at + 1].text) && continues(words, at + 2) ? at + 2 : at + 1;
  const link = linkLength(words, at, grammar.inName);
  if (link === 0 || !isOrdinary || dictionary(words[at - 2]?.text ?? "").isGivenName) return -1;
  // "Securities and Exchange Commission", but not "Labour and Reform".
  if (words[at].text === "and" || words[at].text === "on") {
    const next = dictionary(words[at + 1].text);
    const goesOn = continues(words, at + 2) && words[at + 2].isCapitalised;
    if (!next.isCommon || next.isTitle || next.isGivenName || !goesOn) return -1;
  }
  return at + link;
}

/** A number is part of a name if the story has the two together again: "Windows 10". */
function isVersion(words: readonly Word[], at: number): boolean {
  if (!continues(words, at) || !/^\d+$/.test(words[at].text)) return false;
  const [name, number] = [words[at - 1].text, words[at].text];
  return words.some(({ text }, other) => text === number && other !== at && words[other - 1]?.text === name);
}

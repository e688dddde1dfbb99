import { groupBy } from "../math/tally.ts";
import type { PhraseContext, Referent } from "./context.ts";
import { isFragment, standsAlone } from "./fragments.ts";
import { capitalisedRuns } from "./name-runs.ts";
import { type PersonMention, withoutTitle } from "./people.ts";
import { baseOf, type Run, textOf } from "./words.ts";

/** The names in a story. "Pelosi" counts for "Nancy Pelosi", unless the story has another Pelosi. */
export function findNames(context: PhraseContext): Referent[] {
  const { words } = context;
  const runs = capitalisedRuns(context);
  const alone = new Set(runs.filter(({ start, end }) => end - start === 1).map(({ start }) => words[start].text));
  const mentions = runs.map((run) => withoutTitle(context, run, alone));
  const names = [...groupBy(mentions, (run) => baseOf(words, run)).values()].map((group) => toName(context, group));
  const merged = mergeShortForms(context, names);
  return merged.filter((name) => standsAlone(context, name) && !isFragment(context, name, merged));
}

function toName({ words, grammar, dictionary }: PhraseContext, mentions: PersonMention[]): Referent {
  const name = { runs: mentions, otherRuns: [] };
  if (mentions.some(({ isPerson }) => isPerson)) return { ...name, kind: "person" };
  const text = textOf(words, mentions[0]);
  const { place, isProper, isSurname, isCommon } = dictionary(text);
  if (isSurname && !place && !isProper && !isCommon && !grammar.capitalisesNouns) return { ...name, kind: "person" };
  const isDetermined = ({ start }: Run) => words[start].follows && grammar.beforeNoun?.test(words[start - 1].lower);
  // "Essen" is a town, and "das Essen" is food.
  const isNamed = place ? place.isCountry || !mentions.some(isDetermined) : isProper || /\p{Lu}{2}/u.test(text);
  if (grammar.capitalisesNouns && !isNamed && !text.includes(" ")) return { ...name, kind: "noun" };
  if (!place) return { ...name, kind: "name" };
  return { ...name, kind: place.isCountry ? "country" : "place", country: place.country ?? undefined };
}

function mergeShortForms(context: PhraseContext, names: Referent[]): Referent[] {
  const { words } = context;
  return names.filter((short) => {
    const [first] = short.runs;
    if (first.end - first.start > 2) return true;
    const owners = names.filter((full) => full !== short && isShortFor(context, short, full));
    if (owners.length === 1) {
      owners[0].otherRuns.push(...short.runs);
      const isFirstName = words[owners[0].runs[0].start].text === words[first.start].text;
      if (!isFirstName || !owners[0].short) owners[0].short = textOf(words, first);
    }
    return owners.length === 0;
  });
}

function isShortFor({ words, language, dictionary }: PhraseContext, short: Referent, full: Referent): boolean {
  const [part, whole] = [short.runs[0], full.runs[0]];
  const length = part.end - part.start;
  if (whole.end - whole.start <= length) return false;
  const text = textOf(words, part);
  const isAcronym = /^\p{Lu}{2,}$/u.test(text);
  if (isAcronym && full.kind !== "person") {
    const initials = words.slice(whole.start, whole.end).map((word) => (word.isCapitalised ? word.text[0] : ""));
    return initials.join("") === text;
  }
  const isLast = baseOf(words, { start: whole.end - length, end: whole.end }) === baseOf(words, part);
  // Indonesians often go by their first name.
  const isFirst = length === 1 && words[whole.start].text === text;
  if (full.kind === "person") return short.kind !== "country" && (isLast || isFirst);
  // A name is given in full before it is shortened, and "Sudan" is not short for "South Sudan".
  if (short.kind === "country" || short.kind === "place" || whole.start > part.start || length > 1) return false;
  // English shortens a name to its last word: "the Commission".
  return language === "en" && isLast && (whole.end - whole.start === 2 || dictionary(text).isCommon);
}

import { groupBy } from "../../math/tally.ts";
import { type Sense, WORD } from "../gazetteer/place-entry.ts";
import { SUPPORT } from "./cues.ts";
import type { Language } from "./languages.ts";
import type { Mention } from "./mention.ts";
import { MILD_OBJECTION } from "./neighbours.ts";

/**
 * How one story uses a name, from the best evidence of a place to the worst:
 * - `place`: mainly as a place, "in Derby"
 * - `mixed`: as a place now and then, but mostly not, as with a club that plays "in Derby"
 * - `cued`: in ways that suit places and others alike, "from Derby" or "a Derby workshop"
 * - `dateline`: only to say where the story was filed
 * - `bare`: by itself, with nothing to show what it is
 * - `part`: mostly inside longer names
 * - `person`: in someone's name or as a speaker, and never as a place
 */
export type Usage = "place" | "mixed" | "cued" | "dateline" | "bare" | "part" | "person";

/** What the archive mostly means by a name: a place, something else such as a club or a word, or it is too rare to tell. */
export type Meaning = "place" | "other" | "unclear";

/** A name is mainly a place if this share of its mentions locate something. */
const LOCATED_SHARE = 1 / 3;
/** Below this share, a cue is more likely an accident of phrasing. */
const STRAY_SHARE = 1 / 8;
const FEWEST_ACTING = 3;
/** The prominence of a town of about 30,000 people. */
const KNOWN_TOWN = 4.5;

/** By the name's key. */
export function usageOfNames(mentions: Mention[], language: Language): Map<string, Usage> {
  const names = mentions.filter(({ senses }) => senses.some(({ role }) => role !== "demonym"));
  const groups = groupBy(names, ({ span }) => span.term.key);
  const isOfClubs = townsAct(names);
  return new Map(
    [...groups].map(([key, group]) => {
      const usage = usageOf(group, language);
      const isSuspect = isOfClubs && usage === "place" && !group.some((one) => one.isDateline || isSpelledOut(one));
      return [key, isSuspect && group.some(isTownName) ? "mixed" : usage];
    }),
  );
}

/** Whether towns' names mostly do things, as clubs do. A player can then be "in" one, or move "to" it. */
export function townsAct(mentions: Mention[]): boolean {
  const towns = mentions.filter((mention) => mention.field === "text" && isTownName(mention));
  const acting = towns.filter(
    (one) => one.support === 0 && one.pairing === null && !one.isPersonal && !one.isModifier && standsAlone(one),
  );
  // A club has an opponent, where a story on one town may well use its name in every way.
  const isContest = new Set(acting.map(({ span }) => span.term.key)).size > 1;
  return isContest && acting.length >= FEWEST_ACTING && acting.length > towns.filter(isLocated).length;
}

function isTownName({ senses, span }: Mention): boolean {
  const isKnownTown = ({ role, entry }: Sense) =>
    role === "name" && entry.place.kind === "city" && entry.prominence >= KNOWN_TOWN;
  return !(span.term.flags & WORD.frequent) && senses.some(isKnownTown);
}

function usageOf(mentions: Mention[], language: Language): Usage {
  const undated = mentions.filter(({ isDateline }) => !isDateline);
  if (undated.length === 0) return "dateline";
  // A headline drops the words that would show "in Broadway play" to be no location.
  const body = undated.filter(({ field }) => field === "text");
  const prose = body.length > 0 ? body : undated;
  const located = prose.filter(isLocated);
  if (undated.length < mentions.length || located.length >= LOCATED_SHARE * prose.length) return "place";

  const isPerson = undated.some(({ isPersonal, speaks }) => isPersonal || speaks);
  const alone = prose.filter(standsAlone);
  if (alone.some((mention) => namesItsKind(mention, language))) return "place";
  const isEverLocated = located.length >= STRAY_SHARE * prose.length;
  if (isPerson) return isEverLocated ? "part" : "person";
  if (isEverLocated && located.some(isSpelledOut)) return "place";
  if (alone.length < LOCATED_SHARE * prose.length) return "part";
  if (isEverLocated) return "mixed";
  const uncued = prose.filter(({ support, isModifier }) => support === 0 && !isModifier);
  return uncued.length <= prose.filter(({ isModifier }) => isModifier).length ? "cued" : "bare";
}

/** "Derby, Connecticut" or "the city of Derby", but not a ball played into "Derby territory". */
export function isSpelledOut({ pairing, kind, senses }: Mention): boolean {
  return pairing !== null || (kind !== null && senses.some(({ entry }) => entry.place.kind === kind));
}

/** "Lake Toba" and "Kabupaten Garut" say what they are, and little happens "in" a lake. */
function namesItsKind({ span: { term }, senses }: Mention, { kinds }: Language): boolean {
  const [first, ...others] = term.key.split(" ");
  return others.length > 0 && (kinds.has(first) || senses.every(({ entry }) => entry.place.kind === "feature"));
}

/** "In Derby", "the city of Derby", "Derby, Connecticut" or a dateline, but not "in Derby Day". */
export function isLocated(mention: Mention): boolean {
  const { support, objection, pairing, kind, isDateline, span } = mention;
  if (objection > MILD_OBJECTION) return false;
  if (isDateline || pairing !== null) return true;
  return (
    support >= SUPPORT.locative &&
    (kind === null ? endsName(mention) : isSpelledOut(mention) || !isTown(mention)) &&
    span.right?.term.key !== "city"
  );
}

/** In a headline full of capitals, nothing shows where a name ends. */
export function standsAlone(mention: Mention): boolean {
  const { span, objection, isHeadline } = mention;
  return !isHeadline && endsName(mention) && (objection === 0 || (span.left === null && Number.isFinite(objection)));
}

function endsName({ span: { right } }: Mention): boolean {
  return right === null || right.term.nameWord === "plain" || right.term.nameWord === "title";
}

function isTown({ senses }: Mention): boolean {
  return senses.every(({ entry }) => entry.place.kind === "city");
}

import type { PlaceKind } from "../../core/place.ts";
import { alphabetUse } from "../gazetteer/alphabets.ts";
import { type NameRole, type PlaceEntry, type Sense, WORD } from "../gazetteer/place-entry.ts";
import { SUPPORT } from "./cues.ts";
import { isDatelineAt } from "./datelines.ts";
import type { Grammar } from "./grammars.ts";
import {
  findInflectedNames,
  type InflectedName,
  isOneOf,
  kindBefore,
  splitWords,
  type Word,
} from "./inflected-names.ts";
import type { Mention, StoryPart } from "./mention.ts";
import { regionNamedAfter } from "./namesakes.ts";
import { MILD_OBJECTION, VETO } from "./neighbours.ts";
import { UNCUED } from "./strays.ts";
import type { Term, TermLookup } from "./terms.ts";

type Cue = "kind" | "locative" | null;

const ROLES_OF_ANY_LANGUAGE: ReadonlySet<NameRole> = new Set(["name", "short", "alternate", "domestic"]);
/** With no capitals to go by, nearly any word spells a village somewhere. A place needs this prominence for its cue. */
const LEAST_PROMINENCE = { kind: 0, locative: 4.8, none: 5.5 };
/** A foreign town needs this much more, since its spelling meets the language's words by chance. */
const FOREIGN = 1;
const LONGEST_CHANCE_MATCH = 4;
/** The prominence from which a name next to another capitalised word is still the place: "мэр Москвы Собянин". */
const FAMOUS = 7;
const APOSTROPHE = /['’]\p{Script=Latin}/u;
const QUOTES = /^[«"“„(][»"”“)]$/;

/** The mentions in a language that gives its names endings, or joins particles to them. */
export function findInflectedMentions(
  field: StoryPart,
  text: string,
  code: string,
  grammar: Grammar,
  dictionary: TermLookup,
): Mention[] {
  const sensesOf = (term: Term): Sense[] =>
    term.senses.filter(
      (sense) => (sense.role === code || ROLES_OF_ANY_LANGUAGE.has(sense.role)) && canBeName(sense, term, grammar),
    );
  const words = splitWords(text, grammar);
  const isHeadline = grammar.hasCapitals && field !== "text" && words.every(({ isCapitalised }) => isCapitalised);
  return findInflectedNames(words, { grammar, dictionary, sensesOf }).flatMap((name, index, all) => {
    const { start } = words[name.first];
    const { end } = words[name.last];
    const cue = cueOf(name, words, grammar);
    const credible = name.senses.filter((sense) => isCredible(sense, name, cue, grammar));
    // The rest of the story may yet bear out a town whose name has no cue.
    const isDoubted = credible.length === 0 && !grammar.hasCapitals;
    const isProvince = isOneOf(kindBefore(words, name.first, grammar), grammar.provinces);
    const senses = (isDoubted ? name.senses.filter(({ entry }) => entry.place.kind !== "country") : credible)
      .map((sense) => (grammar.hasCapitals || cue === "kind" ? withOwnName(sense, name.term) : sense))
      .map((sense) => (isProvince ? asProvince(sense) : sense));
    // A name in quotation marks is a newspaper's, a club's or a ship's.
    const isQuoted = cue === null && QUOTES.test(text.charAt(start - 1) + text.charAt(end));
    const isPlace = senses.length > 0 && !isQuoted;
    if (!(isPlace || name.term.landmarks.length > 0) || isOneOf(before(name, words), grammar.openers)) return [];
    let objection = cue || isHeadline ? 0 : objectionTo(name, words, all, index);
    if (isDoubted && isPlace) objection = UNCUED[isEverydayWord(name.term, grammar) ? "noun" : "name"];
    const term = mayBeChance(name, grammar) ? { ...name.term, flags: WORD.common } : name.term;
    const isDateline = field === "dateline" ? name.first === 0 : field === "text" && isDatelineAt(text, start, end);
    return {
      field,
      span: { start, end, text: text.slice(start, end), term, left: null, right: null },
      senses: isPlace ? senses : [],
      pairing: null,
      isDateline,
      isHeadline,
      isPersonal: objection === VETO,
      support: isDateline ? SUPPORT.dateline : isDoubted ? 0 : supportOf(cue, name.senses, grammar),
      objection: isDateline && isDoubted ? 0 : objection,
      speaks: false,
      isSpoken: false,
      isModifier: false,
      isBackground: false,
      kind: cue === "kind" && isPlace ? kindStated(senses, isProvince) : null,
    };
  });
}

/** A town and the area around it often share a name, and "the town of" means the town. */
function kindStated(senses: Sense[], isProvince: boolean): PlaceKind {
  const [likeliest, ...others] = senses.map(({ entry }) => entry.place);
  const hasTown = others.some(({ kind, country }) => kind === "city" && country === likeliest.country);
  return !isProvince && likeliest.kind === "district" && hasTown ? "city" : likeliest.kind;
}

/** A cue or a stop word is a name only where it is that of a city in the language's own lands, as إب is. */
function canBeName({ entry }: Sense, term: Term, grammar: Grammar): boolean {
  if (![grammar.stopWords, grammar.kindsBefore, grammar.locatives].some((keys) => keys.has(term.key))) return true;
  return !grammar.hasCapitals && entry.prominence >= LEAST_PROMINENCE.none && !isForeign(term, entry);
}

function isEverydayWord({ key }: Term, { nouns, stopWords }: Grammar): boolean {
  return nouns.has(key) || stopWords.has(key);
}

function cueOf(name: InflectedName, words: Word[], grammar: Grammar): Cue {
  const { locatives, kindsAfter, ward } = grammar;
  if (name.senses[0]?.role === "demonym") return null;
  if (kindBefore(words, name.first, grammar) || isOneOf(after(name, words), kindsAfter)) return "kind";
  const isCity = name.senses.some(({ entry }) => entry.prominence >= LEAST_PROMINENCE.none);
  if (isCity && name.affix === null && ward?.test(after(name, words)?.text ?? "")) return "locative";
  return name.affix ?? (isOneOf(before(name, words), locatives) ? "locative" : null);
}

/** "In" before a capital marks a place. Where there are no capitals, a small town's name may be any noun. */
function supportOf(cue: Cue, senses: Sense[], { hasCapitals }: Grammar): number {
  const isName = hasCapitals || senses.some(({ entry }) => entry.prominence >= LEAST_PROMINENCE.none);
  if (cue === "locative") return isName ? SUPPORT.locative : SUPPORT.preposition;
  return cue === "kind" || (hasCapitals && isArea(senses)) ? SUPPORT.kind : 0;
}

function isCredible({ entry, role }: Sense, { term }: InflectedName, cue: Cue, grammar: Grammar): boolean {
  if (role === "domestic") return true;
  if (isEverydayWord(term, grammar)) return cue === "kind";
  if (grammar.homographs.has(term.key) && cue === null) return false;
  if (!isLocal(entry)) return true;
  if (grammar.hasCapitals) return cue !== null || entry.prominence >= FAMOUS || !grammar.surname?.test(term.key);
  // A long name, or one that was added or transcribed, may have its cue elsewhere in the story, and is weighed with that.
  const isUnlikeWords = term.key.normalize("NFC").length > LONGEST_CHANCE_MATCH;
  if (role === "name" || (isUnlikeWords && !isForeign(term, entry))) return true;
  return entry.prominence >= LEAST_PROMINENCE[cue ?? "none"] + (isForeign(term, entry) ? FOREIGN : 0);
}

function isLocal({ place }: PlaceEntry): boolean {
  return place.kind === "city" || place.kind === "district";
}

/** A short name of foreign towns only is doubted like a word in the dictionary. */
function mayBeChance({ term, senses }: InflectedName, { hasCapitals }: Grammar): boolean {
  if (hasCapitals || term.key.length > LONGEST_CHANCE_MATCH) return false;
  return senses.length > 0 && senses.every(({ entry }) => entry.place.kind === "city" && isForeign(term, entry));
}

/** The gazetteer lists Суздаль among the alternate names of Suzdal, but in Russia it is the name. */
function withOwnName({ entry, role }: Sense, { key }: Term): Sense {
  return { entry, role: alphabetUse(key, entry.place.country ?? "") === "native" ? "name" : role };
}

/** The gazetteer has few provinces in these alphabets, but "the province of Jizan" is the one named after that town. */
function asProvince(sense: Sense): Sense {
  const region = regionNamedAfter(sense.entry);
  return region ? { entry: region, role: "name" } : sense;
}

function isForeign({ key }: Term, { place }: PlaceEntry): boolean {
  return alphabetUse(key, place.country ?? "") === "foreign";
}

/** Beside another capitalised word it is likely a person's name, unless that word only opens the sentence. */
function objectionTo(name: InflectedName, words: Word[], all: InflectedName[], index: number): number {
  if (isArea(name.senses) || name.senses.some(({ entry }) => entry.prominence >= FAMOUS)) return 0;
  // A name ends at its apostrophe, and an address may list a province and its town with nothing between.
  const [previous, next] = [before(name, words), APOSTROPHE.test(words[name.last].text) ? null : after(name, words)];
  if (couldBePersonal(next) && !(all[index + 1]?.first === name.last + 1 && areNeighbours(name, all[index + 1])))
    return VETO;
  if (!couldBePersonal(previous) || APOSTROPHE.test(previous?.text ?? "")) return 0;
  if (all[index - 1]?.last === name.first - 1 && areNeighbours(name, all[index - 1])) return 0;
  return previous?.isJoined ? VETO : MILD_OBJECTION;
}

/** An acronym is nobody's name. */
function couldBePersonal(word: Word | null): boolean {
  return word !== null && /^\p{Lu}(?!\p{Lu}{2})/u.test(word.text);
}

function areNeighbours(a: InflectedName, b: InflectedName): boolean {
  return a.senses.some(({ entry }) => entry.region && b.senses.some((sense) => sense.entry.region === entry.region));
}

/** The gazetteer has few names of regions in these languages, and none of them is anything else. */
function isArea(senses: Sense[]): boolean {
  return senses.every(({ entry, role }) => entry.place.kind === "region" && !ROLES_OF_ANY_LANGUAGE.has(role));
}

function before({ first }: InflectedName, words: Word[]): Word | null {
  return words[first].isJoined ? words[first - 1] : null;
}

function after({ last }: InflectedName, words: Word[]): Word | null {
  return words[last + 1]?.isJoined ? words[last + 1] : null;
}

import type { PlaceKind } from "../../core/place.ts";
import { type Sense, WORD } from "../gazetteer/place-entry.ts";
import { isSpaceless, type Language } from "./languages.ts";
import { isApostropheAt, wordEnd, wordStart } from "./letters.ts";
import { headlineObjection, MILD_OBJECTION, neighbourObjection } from "./neighbours.ts";
import type { NameSpan } from "./spans.ts";

/** The evidence from the words around a span, in the units of `PlaceEntry.prominence`. */
export interface Cues {
  /** Evidence that it is a place. It counts for every mention of the name in the story. */
  support: number;
  /** Evidence that this mention is not a place. Infinite where it is surely part of another name. */
  objection: number;
  /** It stands next to a verb of speech, as a person's name would. */
  speaks: boolean;
  /** It stands where a language would: "spoke French". */
  isSpoken: boolean;
  /** It qualifies a noun, as in "a Derby workshop", which suits a town as well as a club. */
  isModifier: boolean;
  /** It is someone's birthplace, or lends its name to a title, a university or a treaty. */
  isBackground: boolean;
  kind: PlaceKind | null;
}

export const SUPPORT = { dateline: 4, locative: 2, kind: 2, civic: 1.5, preposition: 0.8 };
/** The objection to an ordinary word that starts a sentence or follows an article. */
const ORDINARY_OBJECTION = 2;
/** Below this prominence, "the Southern District" or "the Gulf" is seldom the area that the gazetteer has. */
const KNOWN_AREA = 5;

const LOCAL_NOUN =
  /^(?:based|area|man|woman|men|teen|residents?|natives?|police|officials?|firefighters|schools?|home|mayor|farmers|fishermen|hospital|harbou?r|airport|council|streets)$/;
const BEFORE_LANGUAGE = /^(?:speaks?|speaking|spoken?|learn(?:s|ed|t|ing)?|teach(?:es|ing)?|taught|fluent|broken)$/;
const AFTER_LANGUAGE =
  /^(?:languages?|speak(?:ers?|ing)|class(?:es)?|teachers?|lessons?|words?|translation|version|accent)$/;
const TREATY = /^(?:agreement|accords?|treaty|conventions?|protocol|declaration)$/;
const OF_NAME = / of \p{Lu}/uy;
const AGE = /, \d\d?,/y;

export function readCues(text: string, span: NameSpan, language: Language, isHeadline: boolean): Cues {
  const before = wordBefore(text, span.start);
  const after = wordAfter(text, span.end);
  OF_NAME.lastIndex = span.end + 1 + after.length;
  // In "the Texas town of Uvalde", the town is not Texas.
  const qualifiesPlace = language.kinds.has(after) && OF_NAME.test(text);
  const kind = kindOf(text, before, qualifiesPlace ? "" : after, language);
  let objection = isHeadline ? headlineObjection(span) : neighbourObjection(span, language);

  let support = 0;
  if (language.prepositions.has(before.word)) support = SUPPORT.preposition;
  if (LOCAL_NOUN.test(after) || span.right?.term.nameWord === "civic") support = SUPPORT.civic;
  const governing = language.smallWords.has(before.word) ? wordBefore(text, before.start) : before;
  const preposition = before.word === "the" && takesArticle(span, after, language) ? governing : before;
  // "In Clinton's view" locates nothing.
  if (language.locatives.has(preposition.word) && !isApostropheAt(text, span.end)) support = SUPPORT.locative;
  if (kind !== null || qualifiesPlace || opensWithKind(span, language)) support = SUPPORT.kind;
  if (objection > MILD_OBJECTION) support = 0;

  const isUnmarked = language.articles.has(before.word) || before.word === "" || isHeadline;
  if (support < SUPPORT.civic && isUnmarked && isOrdinaryWord(span, language))
    objection +=
      language.code === "en" && !(span.term.flags & WORD.frequent) ? ORDINARY_OBJECTION / 2 : ORDINARY_OBJECTION;

  AGE.lastIndex = span.end;
  const isQuoted = language.speech.has(after) || (language.code !== "en" && language.speech.has(before.word));
  const speaks = support === 0 && (isQuoted || AGE.test(text));
  const endsPhrase = after === "" || after === "and" || after === "or";
  const isSpoken =
    BEFORE_LANGUAGE.test(before.word) || AFTER_LANGUAGE.test(after) || (/^in(?:to)?$/.test(before.word) && endsPhrase);
  const isModifier =
    language.code === "en" && language.articles.has(before.word) && after !== "" && span.right === null;
  const isBackground =
    TREATY.test(after) ||
    [before.word, governing.word, language.code === "en" ? after : ""].some((word) => language.background.has(word));
  return { support, objection, speaks, isSpoken, isModifier, isBackground, kind };
}

/** The article is the area's own in "in the Alps", and another noun's in "in the England squad". A town takes none. */
function takesArticle({ term, right }: NameSpan, after: string, { smallWords }: Language): boolean {
  const isArea = ({ role, entry }: Sense) =>
    (role === "name" || role === "abbreviation") && entry.place.kind !== "city" && entry.prominence >= KNOWN_AREA;
  return right === null && (after === "" || smallWords.has(after)) && term.senses.some(isArea);
}

/** "The state of Washington" and "Washington state" in English; "la ville de Goma" and "Provinsi Aceh" elsewhere. */
function kindOf(text: string, before: NeighbourWord, after: string, { code, kinds }: Language): PlaceKind | null {
  const linked = /^(?:of|de|du|d)$/.test(before.word) ? kinds.get(wordBefore(text, before.start).word) : undefined;
  return linked ?? kinds.get(code === "en" ? after : before.word) ?? null;
}

/** The gazetteer has "Kabupaten Garut" as one name, which thus brings its own cue. */
function opensWithKind({ term: { key } }: NameSpan, { code, kinds }: Language): boolean {
  return code !== "en" && key.includes(" ") && kinds.has(key.split(" ")[0]);
}

/** The dictionary has English words only, so in another language any single word may be an ordinary one. */
function isOrdinaryWord({ term }: NameSpan, { code }: Language): boolean {
  if (isSpaceless(code)) return false;
  return code === "en" ? (term.flags & WORD.common) !== 0 : !term.key.includes(" ");
}

interface NeighbourWord {
  word: string;
  start: number;
}

/** In lower case. It is empty if punctuation or the start of the text comes first. */
function wordBefore(text: string, position: number): NeighbourWord {
  const end = position - 1;
  const isAdjacent = text[end] === " " || text[end] === "\u00a0" || isApostropheAt(text, end);
  const start = isAdjacent ? wordStart(text, end) : end;
  return { word: start < end ? text.slice(start, end).toLowerCase() : "", start };
}

function wordAfter(text: string, position: number): string {
  const isAdjacent = text[position] === " " || text[position] === "-";
  return isAdjacent ? text.slice(position + 1, wordEnd(text, position + 1)).toLowerCase() : "";
}

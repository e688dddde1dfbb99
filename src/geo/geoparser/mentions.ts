import { NAME_LANGUAGES, type NameRole, WORD } from "../gazetteer/place-entry.ts";
import { readCues, SUPPORT } from "./cues.ts";
import { isDatelineAt } from "./datelines.ts";
import { placeDescribed } from "./descriptions.ts";
import { grammarOf } from "./grammars.ts";
import { findInflectedMentions } from "./inflected-mentions.ts";
import { isSpaceless, type Language } from "./languages.ts";
import { shareCuesInLists } from "./lists.ts";
import { hasSenses, type Mention, type StoryPart } from "./mention.ts";
import { VETO } from "./neighbours.ts";
import { findPeople } from "./people.ts";
import { pairAddresses, pairQualifiers } from "./qualifiers.ts";
import { findSpacelessSpans } from "./spaceless.ts";
import { findSpans, type NameSpan } from "./spans.ts";
import { isKnown, type TermLookup } from "./terms.ts";

interface PartText {
  field: StoryPart;
  text: string;
  language: Language;
  isHeadline: boolean;
  dateline: NameSpan | undefined;
}

const FOREIGN_ROLES: ReadonlySet<string> = new Set(NAME_LANGUAGES);
/** Two capitals are seldom a place without their full stops: LA, PA and IN need a town before them. */
const BARE_INITIALS = /^(?:US|UK|EU|DC|NZ)$/;
const LANDFORM = / (?:river|creek|bay|valley|canyon|mountains|hills|falls)$/;

/** Includes the names of landmarks, and those that turn out to have no meaning left. */
export function findMentions(field: StoryPart, text: string, language: Language, dictionary: TermLookup): Mention[] {
  if (text === "") return [];
  const grammar = grammarOf(language.code);
  if (grammar) {
    const inflected = findInflectedMentions(field, text, language.code, grammar, dictionary);
    pairAddresses(inflected, text);
    return inflected;
  }
  const spans = isSpaceless(language.code) ? findSpacelessSpans(text, dictionary) : findSpans(text, dictionary);
  const isHeadline = !isSpaceless(language.code) && (field === "dateline" || lacksLowerCaseWords(text, field));
  const dateline = field === "text" ? detachDateline(spans, text) : undefined;
  const passage = { field, text, language, isHeadline, dateline };
  const people = findPeople(spans, isHeadline);
  const all = spans
    .filter(({ term }) => isKnown(term) && (term.nameWord !== "plain" || term.isInCapitals))
    .map((span) => mentionOf(span, passage, people.has(span)));
  const mentions = all.filter(({ span }) => span.term.senses.length > 0);
  pairQualifiers(mentions, text);
  placeDescribed(mentions, text);
  for (const mention of mentions) dropTownIfLandform(mention, text);
  shareCuesInLists(mentions.filter(hasSenses), text);
  return all;
}

function mentionOf(span: NameSpan, passage: PartText, isPersonal: boolean): Mention {
  const { field, text, language, isHeadline, dateline } = passage;
  const { support, objection, speaks, isSpoken, isModifier, isBackground, kind } = readCues(
    text,
    span,
    language,
    isHeadline,
  );
  const isDateline = field === "dateline" ? text.slice(0, span.start).trim() === "" : span === dateline;
  const isLanguage = isSpoken && span.term.senses.some(({ role }) => role === "demonym");
  const spelling = { span, next: text[span.end], language, mayShout: isHeadline || isDateline };
  return {
    field,
    span,
    senses: isLanguage ? [] : span.term.senses.filter(({ role }) => canMean(role, spelling)),
    pairing: null,
    isDateline,
    isHeadline,
    isPersonal,
    support: isDateline ? SUPPORT.dateline : support,
    objection: isPersonal ? VETO : isDateline ? 0 : objection,
    speaks,
    isModifier,
    isSpoken,
    isBackground,
    kind,
  };
}

/** "The Green River" is a river, though a town is named after it: a town's name takes no article. */
function dropTownIfLandform(mention: Mention, text: string): void {
  const { start, term, right } = mention.span;
  if (right === null && LANDFORM.test(term.key) && /\bthe $/i.test(text.slice(Math.max(0, start - 5), start)))
    mention.senses = mention.senses.filter(({ entry }) => entry.place.kind !== "city");
}

/** A title in capitals or In Title Case, or a text all in capitals. */
function lacksLowerCaseWords(text: string, field: StoryPart): boolean {
  return field === "title"
    ? !/(?<!\S)\p{Ll}{5}/u.test(text) && /\p{Lu}.* \p{Lu}.* \p{Lu}|^\P{Ll}*$/u.test(text.slice(0, 300))
    : !/\p{Ll}/u.test(text);
}

interface SpellingContext {
  span: NameSpan;
  /** The character after it. */
  next: string | undefined;
  language: Language;
  mayShout: boolean;
}

/** "WHO" is not a town, "Us" is not a country, and "Island" is Iceland only in German. */
function canMean(role: NameRole, { span: { text, term }, next, language, mayShout }: SpellingContext): boolean {
  if (role === "code" || next === "$") return false;
  if (role === "abbreviation") {
    if (text.includes(".") || BARE_INITIALS.test(text)) return true;
    if (term.flags & (WORD.common | WORD.givenName)) return false;
    return term.isInCapitals ? text.length > 2 : next === ".";
  }
  if (FOREIGN_ROLES.has(role)) return role === language.code && (text.length > 2 || text === text.toUpperCase());
  if (term.nameWord !== null && !mayShout && role !== "demonym") return false;
  if (term.nameWord === "plain" || (text.length < 3 && text !== text.toLowerCase())) return false;
  return !term.isInCapitals || mayShout || text.length > 5;
}

/** Parts a dateline from the story's first word, which follows it with only a space in "Example.com, Oslo Prices rise". */
function detachDateline(spans: NameSpan[], text: string): NameSpan | undefined {
  const dateline = spans.find(
    ({ start, end, left, term }) => left === null && term.senses.length > 0 && isDatelineAt(text, start, end),
  );
  if (dateline?.right) {
    dateline.right.left = null;
    dateline.right = null;
  }
  return dateline;
}

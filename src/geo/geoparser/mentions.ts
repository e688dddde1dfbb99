import { NAME_LANGUAGES, type NameRole, WORD } from "../gazetteer/place-entry.ts";
import { readCues, SUPPORT } from "./cues.ts";
import { placeDescribed } from "./descriptions.ts";
import { grammarOf } from "./grammars.ts";
import { findInflectedMentions } from "./inflected-mentions.ts";
import { isSpaceless, type Language } from "./languages.ts";
import { shareCuesInLists } from "./lists.ts";
import type { Mention, StoryPart } from "./mention.ts";
import { VETO } from "./neighbours.ts";
import { findPeople } from "./people.ts";
import { pairQualifiers } from "./qualifiers.ts";
import { findSpacelessSpans } from "./spaceless.ts";
import { findSpans, type NameSpan } from "./spans.ts";
import type { TermLookup } from "./terms.ts";

interface PartText {
  field: StoryPart;
  text: string;
  language: Language;
  isHeadline: boolean;
}

const FOREIGN_ROLES: ReadonlySet<string> = new Set(NAME_LANGUAGES);
const DATELINE_END = /(?:, ?[\p{L}\d. ]{2,25}){0,2} ?(?:\([^)\n]{1,25}\) ?)?(?:--|[—–―]| ?- )/uy;
const DATELINE_REACH = 300;
/** Two capitals are seldom a place without their full stops: LA, PA and IN need a town before them. */
const BARE_INITIALS = /^(?:US|UK|EU|DC|NZ)$/;

export function findMentions(field: StoryPart, text: string, language: Language, dictionary: TermLookup): Mention[] {
  if (text === "") return [];
  const grammar = grammarOf(language.code);
  if (grammar) return findInflectedMentions(field, text, language.code, grammar, dictionary);
  const spans = isSpaceless(language.code) ? findSpacelessSpans(text, dictionary) : findSpans(text, dictionary);
  const isHeadline = !isSpaceless(language.code) && (field === "dateline" || lacksLowerCaseWords(text, field));
  const passage = { field, text, language, isHeadline };
  const people = findPeople(spans, isHeadline);
  const mentions = spans
    .filter(({ term }) => term.senses.length > 0 && (term.nameWord !== "plain" || term.isInCapitals))
    .map((span) => mentionOf(span, passage, people.has(span)));
  pairQualifiers(mentions, text);
  placeDescribed(mentions, text);
  const open = mentions.filter(({ senses }) => senses.length > 0);
  shareCuesInLists(open, text);
  return open;
}

function mentionOf(span: NameSpan, { field, text, language, isHeadline }: PartText, isPersonal: boolean): Mention {
  const { support, objection, speaks, isSpoken, isModifier, kind } = readCues(text, span, language, isHeadline);
  const isDateline =
    field === "dateline" ? text.slice(0, span.start).trim() === "" : field === "text" && opensDateline(text, span);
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
    kind,
  };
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

/** "ATHENS, Ga. (AP) — " at the head of the text, or after a headline that was left in it. */
function opensDateline(text: string, span: NameSpan): boolean {
  if (span.start > DATELINE_REACH || span.left !== null) return false;
  DATELINE_END.lastIndex = span.end;
  if (!DATELINE_END.test(text)) return false;
  return span.term.isInCapitals || /(?:^|\n|[.?!] +)$/.test(text.slice(0, span.start));
}

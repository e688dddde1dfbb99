// Tells a whole name or noun from a part of one, by how two stories use it.
import { grammarOf } from "../../phrases/grammars.ts";
import { isName, type Phrase } from "../../phrases/phrase.ts";
import { stopWords } from "../../text/stopwords.ts";
import { UNSPACED } from "../../text/words.ts";
import type { QuotableText } from "../quotable-text.ts";
import { bodyOf, offsetsOf } from "./occurrences.ts";
import type { Usage, Use } from "./usage.ts";

const CAPITAL = /^[A-ZÀ-Þ]/;
const FIGURE = /^\d/;
/** Shares of a word's uses: after a figure, beside another capital, and with no noun after it. */
const SHARE = { unit: 1 / 3, piece: 0.75, head: 0.2 };

/** Whether the stories have it only as a part of something: "monthly jobs" report, "Tory" leader, "Agus" Salim. */
export function isClipped(phrase: Phrase, usage: Usage, stories: QuotableText[]): boolean {
  const { text, kind } = phrase;
  const { language } = stories[0].story.collection.model;
  const uses = usage.flat();
  if (uses.length === 0 || UNSPACED.test(text)) return false;
  if (always(usage, ({ isInDateline }) => isInDateline)) return true;
  const sequel = ({ isHead, after }: Use) => (isHead || (!isName(phrase) && CAPITAL.test(after)) ? undefined : after);
  if (kind !== "person" && agree(uses, sequel)) return true;
  if (kind === "name" && agree(uses, ({ tiedTo }) => tiedTo)) return true;
  // "HM Revenue" and Customs.
  if (kind === "name" && agree(uses, ({ tiedOn = "" }) => (CAPITAL.test(tiedOn) ? tiedOn : undefined))) return true;
  if (kind === "name" && uses.some(({ acronym }) => acronym?.[0] === text[0])) return true;
  if (kind === "noun" && isModifier(text, uses, language)) return true;
  if (text.includes(" ")) return kind === "name" && stopWords(language).has(text.toLowerCase().split(" ").at(-1) ?? "");

  if (isName(phrase) && kind !== "person" && uses.some((use) => use.followsAbbreviation)) return true;
  // "09.30 WIB", "300 Dollar".
  const afterFigures = uses.filter(({ before }) => FIGURE.test(before)).length;
  if (afterFigures > 1 && afterFigures >= SHARE.unit * uses.length) return true;
  const isInStories = (word: string) => stories.some((story) => offsetsOf(word, bodyOf(story)).length > 0);
  if (grammarOf(language).capitalisesNouns) {
    // "Erdoğans Partei".
    if (text.endsWith("s") && uses.every(isBesideCapital) && isInStories(text.slice(0, -1))) return true;
  } else if (kind === "name" && language !== "en" && isInStories(text.toLowerCase()) && /^.[a-z]/.test(text))
    return true;
  return (kind === "name" || kind === "person") && isPieceOfName(phrase, usage, language);
}

/** Where a noun comes first in its phrase, a word that always follows another only describes it: "mobil listrik". */
function isModifier(text: string, uses: Use[], language: string): boolean {
  const { verb } = grammarOf(language);
  if (!verb) return false;
  const stops = stopWords(language);
  const head = ({ before }: Use) => (stops.has(before.toLowerCase()) || verb.test(before) ? undefined : before);
  return text.includes(" ") ? agree(uses, head) : uses.every(head);
}

function isPieceOfName({ text, kind, inHeadline }: Phrase, usage: Usage, language: string): boolean {
  const uses = usage.flat();
  // "Ligue des champions".
  if (agree(uses, ({ tiedOn }) => tiedOn)) return true;
  // A word that only ever stands in or after brackets qualifies the name before it, as a firm's legal form does.
  if (always(usage, ({ isBracketed }) => isBracketed)) return true;
  if (grammarOf(language).capitalisesNouns) return false;
  if (kind === "name") {
    if (language === "en" && uses.filter(({ isHead }) => isHead).length < SHARE.head * uses.length) return true;
    // A maker's name opens many names: "Yamaha Fazzio", "Yamaha Indonesia".
    const sequels = new Set(uses.map(({ after }) => after).filter((word) => CAPITAL.test(word)));
    if (inHeadline && sequels.size > 1 && !uses.every(isBesideCapital)) return false;
    const inNames = uses.filter((use) => isBesideCapital(use) || FIGURE.test(use.after));
    if (inNames.length >= SHARE.piece * uses.length) return true;
  }
  // A story gives a name in full before it shortens it.
  return text !== text.toUpperCase() && usage.some((own) => CAPITAL.test(own.at(0)?.after ?? ""));
}

function isBesideCapital({ before, after }: Use): boolean {
  return CAPITAL.test(before) || CAPITAL.test(after);
}

/** Whether either story has it in this way and no other. */
function always(usage: Usage, test: (use: Use) => boolean): boolean {
  return usage.some((own) => own.length > 0 && own.every(test));
}

/** Whether there are several uses, and all have the same neighbour. */
function agree(uses: Use[], neighbour: (use: Use) => string | undefined): boolean {
  const first = neighbour(uses[0]);
  return uses.length > 1 && Boolean(first) && uses.every((use) => neighbour(use) === first);
}

import { withoutDateline } from "../../phrases/dateline.ts";
import { isName, type Phrase } from "../../phrases/phrase.ts";
import { termsOf, wordsOfSentence } from "../../text/document.ts";
import { isGlued } from "../../text/glued.ts";
import { type Lexicon, NO_TERM } from "../../text/lexicon.ts";
import { stopWords } from "../../text/stopwords.ts";
import { capitalsMarkNames } from "../../text/style.ts";
import { findTokens, isCapitalised } from "../../text/words.ts";
import type { Collection } from "../corpus/collection.ts";
import type { QuotableText } from "../quotable-text.ts";
import type { Subject } from "../subjects.ts";
import { offsetsOf } from "./occurrences.ts";

type Test = (sentence: string) => boolean;

/** Further down, sentences lean on those before them. */
const LAST_SENTENCE = 8;
const LENGTH = { least: 45, most: 200 };
/** A sentence with fewer words that the headline lacks only repeats it. */
const FEWEST_NEW_TERMS = 4;
const LARGE_CORPUS = 500;
/** In stories. */
const RARE_WORD = 15;
/** A shorter stop word is as likely an ending. */
const GLUED_LENGTHS = [4, 5, 6, 7, 8];
/** An abbreviation in brackets interrupts nothing. */
const ABBREVIATION = / \(\p{Lu}\p{L}{1,11}\)/gu;
/** One sentence and nothing else: no quotation, aside, address, list or dateline, and no words glued together. */
const CLEAN = /^\p{Lu}(?:\p{L}|[\d ,'’%$£€&.-])+(?:\p{L}|[\d%])\.$/u;
const FLAWED =
  / - |--| ['’]|\p{Ll}{2}[.,]?\p{Lu}|\p{L}[.,]\p{L}{2}|\p{Ll}\d|\d\p{L}\p{Ll}{2}| [,.]|\p{Lu}{6}|\p{Ll} The \p{Ll}/u;
/** A stop after "Co." or "Corp." may not have ended the sentence. */
const ENDS_SHORT = /\b[A-Z][a-z]{1,3}\.$/;
/** A caption gives the day of its picture, or has a credit after it. */
const CAPTION = /\b\d{1,2}, \d{4}\b/;
const CREDIT = /^\(?(?:Photo|Foto|Image|Picture|Credit)|^[^.]{0,40}\p{L}\/\p{Lu}/u;

/** The small words that can open a sentence which stands alone, and words that point outside it. */
interface Pointers {
  definite?: RegExp;
  openers: RegExp;
  pointers: RegExp;
}

const POINTERS: Record<string, Pointers> = {
  en: {
    definite: /^the$/,
    openers: /^(?:an?|more|most|many|in|at|after|when|as|for|since|from|with|two|three|four|five|new)$/,
    pointers:
      /\b(?:this|these|those|such|also|too|however|though|meanwhile|another|other|others|same|both|again|then|there|here|today|yesterday|tomorrow|tonight|I|me|my|we|our|you|your|said|says|added|told|comment)\b|^(?:\S+ ){0,5}(?:he|she|they|it|his|her|their|its|that)\b|, (?:he|she|they) /i,
  },
  de: {
    definite: /^(?:der|die|das)$/,
    openers: /^(?:ein|eine|in|im|nach|bei|mit|seit)$/,
    pointers:
      /\b(?:dies\w*|auch|aber|jedoch|allerdings|zudem|da(?:bei|mit|zu|für|von|nach|her|rauf|gegen)|demnach|deshalb|dort|hier|beiden?|weitere\w*|heute|gestern|ich|wir|uns|sei|seien|habe|werde|würden?|sagte?|so)\b|^(?:\S+ ){0,5}(?:er|sie|es|ihm|ihn)\b/i,
  },
  fr: {
    definite: /^(?:le|la|les)$/,
    openers: /^(?:une?|des|en|au|depuis|après)$/,
    pointers:
      /(?<!\p{L})(?:ce|cet|cette|ces|cela|aussi|également|cependant|toutefois|donc|autres?|ici|hier|je|nous|vous|ajouté|déclaré)(?!\p{L})|^(?:\S+ ){0,5}(?:ils?|elles?)\b/iu,
  },
  es: {
    definite: /^(?:el|la|los|las)$/,
    openers: /^(?:una?|en|desde|tras)$/,
    pointers:
      /(?<!\p{L})(?:est[aeo]s?|es[aeo]s?|también|además|embargo|otr[ao]s?|aquí|hoy|ayer|él|ella|dijo|añadió)(?!\p{L})/iu,
  },
  id: {
    openers: /^(?:sebuah|para|sejumlah|di)$/,
    pointers:
      /\b(?:ini|itu|tersebut|juga|pun|namun|lain\w*|berikut|kemarin|ia|dia|mereka|saya|kami|kita|anda|kamu|kata\w*|ujar\w*|menurut\w*|menambahkan|\w+nya,)/i,
  },
};

/**
 * The first sentence of a story's opening that can be printed alone. There is none in an unknown language. `isWanted`
 * is asked first and `isFit`, which may be slow, last.
 */
export function findQuote(quotable: QuotableText, isWanted: Test, isFit: Test): string | undefined {
  const { language } = quotable.story.collection.model;
  const rules = POINTERS[language];
  if (!rules) return undefined;
  const { sentences, isWhole } = quotable.firstSentences;
  // Only the sentence after a caption shows that it is one.
  return sentences
    .slice(0, Math.min(LAST_SENTENCE + 1, sentences.length - Number(!isWhole)))
    .map((text, at) => (at === 1 ? withoutDateline(text) : text))
    .find(
      (sentence, at) =>
        at > 0 &&
        sentence.length >= LENGTH.least &&
        sentence.length <= LENGTH.most &&
        isWanted(sentence) &&
        standsAlone(sentence, at, quotable, rules) &&
        isWellFormed(sentence, at, quotable) &&
        hasOwnWords(at, quotable) &&
        isFit(sentence),
    );
}

/** Whether a sentence needs none of those before it. */
function standsAlone(sentence: string, at: number, quotable: QuotableText, rules: Pointers): boolean {
  const { language } = quotable.story.collection.model;
  const { sentences } = quotable.firstSentences;
  if (rules.pointers.test(sentence) || (at > 1 && ENDS_SHORT.test(sentences[at - 1]))) return false;
  const [first = "", second = ""] = findTokens(sentence);
  const opener = first.toLowerCase();
  // Past the lead, "The plan" is one that an earlier sentence told of.
  const isLead = at === 1 || (at === 2 && sentences[0].startsWith(sentences[1]));
  const isOpener = rules.definite?.test(opener)
    ? isLead || (capitalsMarkNames(language) && isCapitalised(second))
    : rules.openers.test(opener);
  if (stopWords(language).has(opener) && !isOpener) return false;
  return !quotable.phrases.some((phrase) => isStranger(phrase, sentence));
}

/** Whether it is one sentence of the story's own, with no slip of a writer or a scraper. */
function isWellFormed(sentence: string, at: number, quotable: QuotableText): boolean {
  const { language } = quotable.story.collection.model;
  const { sentences } = quotable.firstSentences;
  if (!CLEAN.test(sentence.replace(ABBREVIATION, "")) || FLAWED.test(sentence)) return false;
  // A caption is often there twice.
  if (sentences.indexOf(sentences[at], 1) < at) return false;
  if (CAPTION.test(sentence) || CREDIT.test(sentences[at + 1] ?? "")) return false;
  const tokens = findTokens(sentence);
  if (isSpliced(tokens, language)) return false;
  const spellings = new Set(quotable.phrases.filter(isName).flatMap(({ text }) => text.split(" ")));
  return !tokens.some((token) => isCapitalised(token) && isGlued(token, spellings, language));
}

/** Whether a sentence says more than the headline, in words that are neither boilerplate nor slips. */
function hasOwnWords(at: number, { story: { collection }, firstSentences: { sentences } }: QuotableText): boolean {
  const document = collection.read([sentences[0], sentences[at]]);
  const { lexicon } = document;
  const headline = termsOf(wordsOfSentence(document, 0), lexicon);
  const words = wordsOfSentence(document, 1);
  if (termsOf(words, lexicon).filter((term) => !headline.includes(term)).length < FEWEST_NEW_TERMS) return false;
  return !words.some((word) => isSlip(word, lexicon, collection));
}

/** In a large corpus, a word that no other story has is often a slip. So is a rare one that ends in a stop word: "Smithsaid". */
function isSlip(word: number, { terms, labels }: Lexicon, collection: Collection): boolean {
  const { language, vocabulary } = collection.model;
  if (terms[word] === NO_TERM || vocabulary.stories < LARGE_CORPUS) return false;
  const stories = vocabulary.frequencies[collection.termNumber(terms[word])] ?? 0;
  if (stories > RARE_WORD) return false;
  const endings = GLUED_LENGTHS.filter((length) => labels[word].length >= length + GLUED_LENGTHS[0]);
  return stories <= 1 || endings.some((length) => stopWords(language).has(labels[word].slice(-length)));
}

/**
 * Whether a heading, a caption or a button's label has run into the sentence. The seam shows as a stop word with a
 * capital, or as a name that is given twice. Weekdays are stop words too, and would mean little out of their week.
 */
function isSpliced(tokens: string[], language: string): boolean {
  const capitals = tokens.filter(isCapitalised);
  const isSeam = (token: string) => /^\p{Lu}\p{Ll}/u.test(token) && stopWords(language).has(token.toLowerCase());
  return new Set(capitals).size < capitals.length || tokens.slice(1).some(isSeam);
}

/** The pick's first quotable sentence that has a subject and passes a test. */
export function quoteOn(subject: Subject, pick: QuotableText, isFit: Test = () => true): string | undefined {
  const { text, short = text } = subject;
  const words = text.toLowerCase();
  const mayHave = (sentence: string) => sentence.includes(short) || sentence.toLowerCase().includes(words);
  return findQuote(pick, (sentence) => mayHave(sentence) && mentions(sentence, subject, pick), isFit);
}

/** A surname or acronym that the reader has not been given. */
function isStranger({ short, text, inHeadline }: Phrase, sentence: string): boolean {
  return short !== undefined && !inHeadline && hasWords(sentence, short) && !sentence.includes(text);
}

/** Whether a sentence has the subject itself, and not only a longer name with the same words. */
function mentions(sentence: string, { text, short }: Subject, { phrases }: QuotableText): boolean {
  const longer = phrases.filter((other) => isName(other) && other.text !== text && other.text.includes(text));
  const rest = longer.reduce((words, other) => words.replaceAll(other.text, ""), sentence);
  return hasWords(rest.toLowerCase(), text.toLowerCase()) || (short !== undefined && hasWords(rest, short));
}

function hasWords(sentence: string, words: string): boolean {
  return offsetsOf(words, sentence).length > 0;
}

import { loadGazetteer } from "../geo/gazetteer/gazetteer.ts";
import { hashText } from "../math/hash.ts";
import { groupBy } from "../math/tally.ts";
import { sentencesOf } from "../text/tokenised-text.ts";
import { englishArticle, isPlural } from "./articles.ts";
import type { PhraseContext, Referent } from "./context.ts";
import { withoutDateline } from "./dateline.ts";
import { type Dictionary, dictionaryOf } from "./dictionary.ts";
import { grammarOf } from "./grammars.ts";
import { findNames } from "./names.ts";
import { findNouns } from "./nouns.ts";
import type { Phrase } from "./phrase.ts";
import { loadTagger, type Tagger } from "./tagger.ts";
import { baseOf, isRunningText, type Run, textOf, wordsOf } from "./words.ts";

/** News says what it is about at the top, and tagging is costly, so only so many characters are read. */
const OPENING_LENGTH = 2000;
const MOST_PHRASES = 70;
/** An English noun is shown in the plural, which needs no article, if this share of its uses are. */
const PLURAL_SHARE = 1 / 3;

interface PhraseInput {
  title: string;
  text: string;
  language: string | null;
}

let dictionary: Promise<Dictionary> | undefined;
let tagger: Promise<Tagger> | undefined;

/** The names and noun phrases of a story's opening, the most used first. The result depends on this story alone. */
export async function findPhrases(story: PhraseInput): Promise<Phrase[]> {
  const context = await contextOf(story);
  const { words, language, grammar } = context;
  // A headline's capitals and clipped grammar mislead, so it only confirms what the text has.
  const headline = ` ${wordsOf([story.title], language)
    .map(({ base }) => base)
    .join(" ")} `;
  const isInHeadline = (run: Run) => headline.includes(` ${baseOf(words, run)} `);
  const prominence = ({ count, inHeadline }: Phrase) => count + 2 * Number(inHeadline);
  return [...findNames(context), ...(grammar.capitalisesNouns ? [] : findNouns(context, isInHeadline))]
    .flatMap((referent) => toPhrase(context, referent, isInHeadline) ?? [])
    .sort((a, b) => prominence(b) - prominence(a) || a.first - b.first)
    .slice(0, MOST_PHRASES);
}

async function contextOf({ title, text, language: known }: PhraseInput): Promise<PhraseContext> {
  // Text too short or too bare to tell its language is most often English.
  const language = known ?? "en";
  dictionary ??= loadGazetteer().then(dictionaryOf);
  if (language === "en") tagger ??= loadTagger();
  const sentences = sentencesOf(title, text.slice(0, OPENING_LENGTH)).slice(1);
  if (text.length > OPENING_LENGTH && sentences.length > 1) sentences.pop();
  const prose = new Set(sentences.map(withoutDateline).filter(isRunningText));
  const words = wordsOf([...prose], language, language === "en" ? await tagger : undefined);
  const spellings = new Set([...words, ...wordsOf([title], language)].map((word) => word.text));
  return { words, spellings, language, grammar: grammarOf(language), dictionary: await dictionary };
}

function toPhrase(context: PhraseContext, referent: Referent, isInHeadline: (run: Run) => boolean): Phrase | undefined {
  const { words, language, grammar } = context;
  const { kind, runs, otherRuns, short, country } = referent;
  const form = citationForm(context, referent);
  if (!form) return undefined;
  const shown =
    form.find(({ start }) => !words[start].opens && /\p{Ll}/u.test(words[start].text)) ??
    form.find(({ start }) => !words[start].opens) ??
    form[0];
  const uses = [...runs, ...otherRuns];
  const surname = kind === "person" ? [{ start: shown.end - 1, end: shown.end }] : [];
  const standsBare = grammar.needsNoArticles || kind === "person";
  return {
    text: kind === "noun" ? nounText(context, shown) : textOf(words, shown),
    key: hashText(baseOf(words, shown)),
    kind,
    count: uses.length,
    first: Math.min(...uses.map(({ start }) => words[start].sentence)),
    inHeadline: [shown, ...otherRuns, ...surname].some(isInHeadline),
    article: standsBare ? "none" : language === "en" ? englishArticle(context, form, kind) : "unknown",
    short,
    country,
  };
}

/** Chooses the form in which to show a phrase: the commonest that can stand alone, and on a tie the shortest. */
function citationForm({ words, grammar }: PhraseContext, { runs, kind }: Referent): Run[] | undefined {
  const before = ({ start }: Run) => words.slice(Math.max(0, start - 3), start).map(({ lower }) => lower);
  const inflects = kind === "noun" || kind === "name";
  const usable = runs.filter((run) => !inflects || (grammar.isUninflected?.(textOf(words, run), before(run)) ?? true));
  if (usable.length === 1) return usable;
  const forms = [...groupBy(usable, (run) => textOf(words, run).toLowerCase())]
    .sort(([a, aRuns], [b, bRuns]) => bRuns.length - aRuns.length || a.length - b.length)
    .map(([, form]) => form);
  const isUsualPlural = (form: Run[]) => {
    const head = words[form[0].end - 1];
    return head.tag === "NOUN" && isPlural(head) && form.length >= PLURAL_SHARE * runs.length;
  };
  return (kind === "noun" && forms.find(isUsualPlural)) || forms.at(0);
}

/** Without the capital that only opened its sentence. */
function nounText({ words, grammar, dictionary }: PhraseContext, run: Run): string {
  const { text: first, opens, tag } = words[run.start];
  const text = textOf(words, run);
  const isOrdinary =
    tag !== "PROPN" || (dictionary(first).isCommon && !dictionary(first).isProper && !dictionary(first).place);
  return opens && isOrdinary && !grammar.capitalisesNouns
    ? text.replace(/^.(?!\p{Lu})/u, (letter) => letter.toLowerCase())
    : text;
}

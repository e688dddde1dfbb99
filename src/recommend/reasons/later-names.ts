// Phrases are stored only for a story's opening. Further down, two stories that have the same capitals vouch for a name.
import { hashText } from "../../math/hash.ts";
import { grammarOf } from "../../phrases/grammars.ts";
import type { Phrase } from "../../phrases/phrase.ts";
import { stopWords } from "../../text/stopwords.ts";
import type { QuotableText } from "../quotable-text.ts";
import { bodyOf } from "./occurrences.ts";

/** Two to four capitalised words in the middle of a sentence. */
const NAME = /[A-ZÀ-Þ](?<=[a-zß-ÿ],? .)[a-zß-ÿ]{2,}(?: [A-ZÀ-Þ][a-zß-ÿ]{2,}){1,3}(?=[ ,.])/g;
/** A capital beside it, or past a small word, may belong to the same name: "Department of Homeland Security". */
const CAPITAL_BEFORE = /[A-ZÀ-Þ][^\s,]* (?:[a-z]{1,3} ){0,2}$/;
const CAPITAL_AFTER = /^ (?:[a-z]{1,3} )?[A-ZÀ-Þ\d]/;
const NEARBY = 30;
/** Stands for any sentence past the lead. */
const LATER_SENTENCE = 10;

/** A source story is compared with each of its picks. */
const namesBySource = new WeakMap<QuotableText, Map<string, string[]>>();

/** The whole names that both stories have and neither has among its phrases: the pick's, then the source's. */
export function laterNames(source: QuotableText, pick: QuotableText): [Phrase, Phrase][] {
  const { language } = pick.story.collection.model;
  const grammar = grammarOf(language);
  const inSource = namesBySource.get(source) ?? namesIn(source);
  namesBySource.set(source, inSource);
  const known = [...source.phrases, ...pick.phrases].filter(({ text }) => text.includes(" "));
  return [...namesIn(pick, inSource)].flatMap(([text, contexts]): [Phrase, Phrase][] => {
    const others = inSource.get(text) ?? [];
    // With the same words around it, it is part of a form or a standing note.
    if (contexts.some((context) => others.includes(context))) return [];
    if (grammar.isUninflected?.(text, []) === false) return [];
    if (text.split(" ").some((word) => stopWords(language).has(word.toLowerCase()))) return [];
    if (known.some((phrase) => phrase.text.includes(text) || text.includes(phrase.text))) return [];
    const article = grammar.needsNoArticles ? "none" : "unknown";
    const name = {
      text,
      key: hashText(text),
      kind: "name",
      first: LATER_SENTENCE,
      inHeadline: false,
      article,
    } as const;
    return [
      [
        { ...name, count: contexts.length },
        { ...name, count: others.length },
      ],
    ];
  });
}

/** Each name, with the words that follow each of its uses. */
function namesIn(quotable: QuotableText, among?: ReadonlyMap<string, unknown>): Map<string, string[]> {
  const body = bodyOf(quotable);
  const names = new Map<string, string[]>();
  for (const { 0: name, index } of body.matchAll(NAME)) {
    if (among && !among.has(name)) continue;
    const end = index + name.length;
    const [before, after] = [body.slice(Math.max(0, index - NEARBY), index), body.slice(end, end + NEARBY)];
    if (!CAPITAL_BEFORE.test(before) && !CAPITAL_AFTER.test(after))
      names.set(name, [...(names.get(name) ?? []), after]);
  }
  return names;
}

import type { GazetteerBuilder, RawPlace } from "./builder.ts";
import { CLASS, LINK, type Synset, type WordNet } from "./wordnet.ts";

/** Adjectives from smaller places seldom refer to the place any more: Olympic, Spartan, Bohemian. */
const LEAST_PROMINENCE = 7;

/** The adjectives that pertain to a place, and the people who are named after it. */
export function addDemonyms(builder: GazetteerBuilder, wordnet: WordNet, drafts: Map<Synset, RawPlace>): void {
  for (const { words, links } of wordnet.adjectives.values()) {
    for (const { symbol, offset, word } of links) {
      const noun = symbol === LINK.pertainsTo ? wordnet.nouns.get(offset) : undefined;
      const draft = noun && drafts.get(noun);
      if (draft) for (const adjective of word > 0 ? [words[word - 1]] : words) add(builder, draft, adjective);
    }
  }
  for (const [synset, draft] of drafts) {
    const people = wordnet.linked(synset, LINK.hasMember).filter(({ lexicalClass }) => lexicalClass === CLASS.person);
    for (const word of people.flatMap(({ words }) => words)) if (isNamedAfter(word, draft)) add(builder, draft, word);
  }
}

function add(builder: GazetteerBuilder, draft: RawPlace, word: string): void {
  if (!/^[A-Z][a-z]{3,}([ -][A-Z][a-z]+)?$/.test(word) || word.startsWith(`${draft.name} `)) return;
  const isNation = draft.kind === "country" || draft.kind === "continent";
  if (!isNation && (draft.prominence < LEAST_PROMINENCE || !isNamedAfter(word, draft) || draft.name.startsWith(word)))
    return;
  builder.name(draft, word, "demonym");
  if (/(an|i|er|ite|ot|k)$/.test(word)) builder.name(draft, `${word}s`, "demonym");
}

function isNamedAfter(word: string, draft: RawPlace): boolean {
  return word.startsWith(draft.name.slice(0, 3)) && word.includes(" ") === draft.name.includes(" ");
}

import { findPhrases } from "../../phrases/find-phrases.ts";
import type { Analysis, UnanalysedStory } from "../../store/analyses.ts";
import { pack } from "../../store/pack.ts";
import { packPhrases } from "../../store/phrases.ts";
import { detectLanguage } from "../../text/language.ts";
import { searchFilterOf } from "../../text/search/filter.ts";
import { sentencesOf, tokenise } from "../../text/tokenised-text.ts";

export default function analyse(stories: UnanalysedStory[]): Promise<Analysis[]> {
  return Promise.all(stories.map(analyseStory));
}

async function analyseStory({ id, edited, title, text, declaredLanguage }: UnanalysedStory): Promise<Analysis> {
  const passage = tokenise(sentencesOf(title, text));
  // Publishing systems declare English until someone changes the setting, so that claim is checked.
  const isTrusted = declaredLanguage !== null && declaredLanguage !== "en";
  const language = isTrusted ? declaredLanguage : (detectLanguage(title, text) ?? declaredLanguage);
  return {
    id,
    edited,
    language,
    wordCount: passage.wordCount,
    passage: new Uint8Array(pack(passage)),
    searchFilter: searchFilterOf(passage, language),
    phrases: packPhrases(await findPhrases({ title, text, language })),
  };
}

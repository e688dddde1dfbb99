import { findPhrases } from "../../phrases/find-phrases.ts";
import type { Analysis, UnanalysedStory } from "../../store/analyses.ts";
import { pack } from "../../store/pack.ts";
import { packPhrases } from "../../store/phrases.ts";
import { detectLanguage } from "../../text/language.ts";
import { searchFilterOf } from "../../text/search/filter.ts";
import { sentencesOf, tokenise } from "../../text/tokenised-text.ts";

/** Step by step, since each step has large tables that would push the others' out of the processor's cache. */
export default async function analyse(stories: UnanalysedStory[]): Promise<Analysis[]> {
  const languages = stories.map(languageOf);
  const passages = stories.map(({ title, text }) => tokenise(sentencesOf(title, text)));
  const filters = passages.map((passage, at) => searchFilterOf(passage, languages[at]));
  const analyses: Analysis[] = [];
  // In turn, or every story's words would be in memory at once.
  for (const [at, { id, edited, title, text }] of stories.entries()) {
    const [language, passage] = [languages[at], passages[at]];
    analyses.push({
      id,
      edited,
      language,
      wordCount: passage.wordCount,
      passage: new Uint8Array(pack(passage)),
      searchFilter: filters[at],
      phrases: packPhrases(await findPhrases({ title, text, language })),
    });
  }
  return analyses;
}

/** Publishing systems declare English until someone changes the setting, so that claim is checked. */
function languageOf({ title, text, declaredLanguage }: UnanalysedStory): string | null {
  const isTrusted = declaredLanguage !== null && declaredLanguage !== "en";
  return isTrusted ? declaredLanguage : (detectLanguage(title, text) ?? declaredLanguage);
}

import { pack } from "../store/pack.ts";
import type { Analysis, UnanalysedStory } from "../store/passages.ts";
import { detectLanguage } from "../text/language.ts";
import { sentencesOf, toPassage } from "../text/passage.ts";
import { searchFilterOf } from "../text/search/filter.ts";

export default function analyse(stories: UnanalysedStory[]): Analysis[] {
  return stories.map(({ id, edited, title, text, declaredLanguage }) => {
    const passage = toPassage(sentencesOf(title, text));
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
    };
  });
}

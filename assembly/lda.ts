export { fitStory, profileStory } from "./lda/stories";
export { spreadTerms, updateTerms, weighTerms } from "./lda/terms";

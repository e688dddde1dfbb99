import { BywayError } from "../../core/errors.ts";
import type { StoryMetadata } from "../../core/story.ts";
import { languageCode } from "../../ingest/language.ts";
import type { Catalog } from "../../recommend/corpus/catalog.ts";
import { QuotableText } from "../../recommend/quotable-text.ts";
import { sentencesOf, tokenise } from "../../text/tokenised-text.ts";

export const LONGEST_DRAFT = 1_000_000;

/** A story that is not stored. */
export interface Draft {
  title?: string;
  text: string;
  language?: string;
  /** Byway's id of the stored story that this is a new version of. That story is no pick, and its pins apply. */
  id?: string;
}

export async function readDraft(catalog: Catalog, { title = "", text, language, id }: Draft): Promise<QuotableText> {
  if (title.length + text.length > LONGEST_DRAFT) {
    throw new BywayError("bad-input", "The draft is over the limit of 1,000,000 characters. Give one story.");
  }
  const { detectLanguage } = await import("../../text/language.ts");
  const { findPhrases } = await import("../../phrases/find-phrases.ts");
  const passage = tokenise(sentencesOf(title, text));
  const stored = catalog.metadata.get(id ?? "");
  const meta: StoryMetadata = {
    id: stored?.id ?? "draft",
    externalId: null,
    source: "draft",
    title,
    url: null,
    urlKey: null,
    otherSources: [],
    aliases: [],
    mergedInto: null,
    published: null,
    embargo: null,
    language: languageCode(language ?? "") ?? detectLanguage(title, text),
    wordCount: passage.wordCount,
    categories: [],
    image: null,
    paid: false,
    state: "published",
    contentHash: stored?.contentHash ?? "",
    analysed: null,
  };
  const story = catalog.collectionFor(meta.language).draft(meta, passage);
  return new QuotableText(story, { text, excerpt: null }, await findPhrases({ title, text, language: meta.language }));
}

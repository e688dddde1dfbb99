export interface StoryTables {
  stories: {
    id: string;
    /** A hash of source and own id, URL or content. Stories that collided share one. */
    identity: string;
    source: string;
    externalId: string | null;
    url: string | null;
    urlKey: string | null;
    title: string;
    published: string | null;
    embargo: string | null;
    /** A JSON array. */
    categories: string;
    image: string | null;
    paid: number;
    contentHash: string;
    /** Of everything that the input said, to tell an edit from a repeat. */
    recordHash: string;
    /** 1 once the source has taken it down. */
    unpublished: number;
    withdrawal: "withdrawn" | "purged" | null;
    language: string | null;
    wordCount: number;
    /** The revisions at which anything, the record, and the analysis last changed. */
    revision: number;
    edited: number;
    analysed: number | null;
  };
  /** Whatever holds a story's words refers to this table, so that a purge takes it along. */
  texts: {
    storyId: string;
    text: string;
    excerpt: string | null;
    dateline: string | null;
    author: string | null;
    declaredLanguage: string | null;
    lat: number | null;
    lon: number | null;
  };
  passages: { storyId: string; passage: Uint8Array };
  searchFilters: { storyId: string; bits: Uint8Array };
  models: { version: number; revision: number; trainedAt: string; stories: number; size: number; checksum: number };
  modelChunks: { version: number; part: number; start: number; bytes: Uint8Array };
  rules: { id: string; rule: string; revision: number };
  settings: { name: string; value: string };
}

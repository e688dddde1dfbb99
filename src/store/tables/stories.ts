export interface StoryTables {
  stories: {
    id: string;
    source: string;
    /** JSON arrays: the other sources that have brought it, and the keys of its other ids and addresses. */
    otherSources: string;
    aliases: string;
    externalId: string | null;
    url: string | null;
    urlKey: string | null;
    title: string;
    published: string | null;
    embargo: string | null;
    expires: string | null;
    /** A JSON array. */
    categories: string;
    image: string | null;
    paid: number;
    contentHash: string;
    /** Of all its fields, to tell an edit from a repeat. */
    recordHash: string;
    /** 1 once the source has taken it down, and why. */
    unpublished: number;
    takedown: string | null;
    /** The story that this one turned out to be. */
    mergedInto: string | null;
    withdrawal: "withdrawn" | "purged" | null;
    language: string | null;
    wordCount: number;
    /** The revisions at which anything, the record, and the analysis last changed. */
    revision: number;
    edited: number;
    analysed: number | null;
  };
  /** A `StoryHistory` as JSON. A story that was never public has one too, but no row in `stories`. */
  histories: { storyId: string; history: string };
  /** The keys that find a history. All are hashes. */
  storyKeys: { key: string; storyId: string };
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

/** A story as the public sees it, with null for what is unknown. */
export interface Story {
  id: string;
  externalId: string | null;
  source: string;
  title: string;
  url: string | null;
  published: string | null;
  language: string | null;
  wordCount: number;
  unexpectedness: number | null;
}

/** A recommended story. */
export interface StoryPick<Reason> extends Story {
  excerpt: string;
  image: string | null;
  score: number;
  /** One sentence for a reader. */
  why: string;
  /** The same as data, for a site to word in its own language. */
  reason: Reason;
}

/** All that is kept in memory of every story: enough to list it and to decide who may see it. */
export interface StoryMetadata extends Omit<Story, "unexpectedness"> {
  urlKey: string | null;
  /** The other sources that have brought it, and the keys of its other ids and addresses. */
  otherSources: readonly string[];
  aliases: readonly string[];
  embargo: string | null;
  expires?: string;
  categories: string[];
  image: string | null;
  paid: boolean;
  /** "unpublished" is the source's doing and an import can undo it; "withdrawn" is the operator's. */
  state: "published" | "unpublished" | "withdrawn";
  /** The id of the story that this one turned out to be. */
  mergedInto: string | null;
  /** Of headline and text. It orders stories the same way however they were named or imported. */
  contentHash: string;
  /** The revision at which the text was analysed, or null while that is still to do. */
  analysed: number | null;
}

/** What a story can be named by. An alias is the key of an id or an address that it has or had besides these. */
export type StoryKey = "id" | "urlKey" | "externalId" | "alias";

export function idsOf<Id>(items: readonly { id: Id }[]): Id[] {
  return items.map(({ id }) => id);
}

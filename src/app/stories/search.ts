import { setImmediate as breathe } from "node:timers/promises";
import pLimit from "p-limit";
import { BywayError } from "../../core/errors.ts";
import type { StoryMetadata } from "../../core/story.ts";
import { idsOf } from "../../core/story.ts";
import { newestFirst } from "../../recommend/corpus/story-view.ts";
import type { Snapshot } from "../../recommend/related.ts";
import { withoutCopies } from "../../recommend/without-copies.ts";
import { readTokenised } from "../../store/analyses.ts";
import { inBatches } from "../../store/batches.ts";
import { readSearchFilters } from "../../store/search-filters.ts";
import type { Database } from "../../store/tables.ts";
import { mayMatch, type SearchFilter } from "../../text/search/filter.ts";
import { matchScorer } from "../../text/search/match.ts";
import { hasQuotes, parseQuery } from "../../text/search/query.ts";
import { fold, searchLexicon } from "../../text/search/words.ts";
import { type TokenisedText, tokenise } from "../../text/tokenised-text.ts";

/** So many matches are ranked together. Each further round is twice as large and follows them, so pages never shift. */
const FIRST_ROUND = 1000;
const LONGEST_QUERY = 300;

export interface Matches {
  /** Best first, with one of each story's copies. All of them, or at least as many as were wanted. */
  metadata: StoryMetadata[];
  total: number;
  /** Whether there are more than `metadata`, so that `total` is an estimate. */
  isEstimate: boolean;
}

/** A story gets a new metadata whenever it changes, so a filter leaves memory when it is out of date. */
const filters = new WeakMap<StoryMetadata, SearchFilter | undefined>();
const loadInTurn = pLimit(1);

/** Those of some stories that have all the words and phrases of a query. */
export async function search(
  db: Database,
  { catalog }: Snapshot,
  among: StoryMetadata[],
  query: string,
  wanted: number,
): Promise<Matches> {
  if (query.length > LONGEST_QUERY) {
    throw new BywayError("usage", `A search can have at most ${LONGEST_QUERY} characters. Leave out some words.`);
  }
  await loadInTurn(() => loadFilters(db, among));
  const matcher = new Matcher(query);
  const candidates = matcher.candidates(among);
  let metadata: StoryMetadata[] = [];
  let read = 0;
  for (let size = FIRST_ROUND; read < candidates.length && metadata.length < wanted; size *= 2) {
    const round: { meta: StoryMetadata; score: number }[] = [];
    while (read < candidates.length && round.length < size) {
      const batch = candidates.slice(read, read + 100);
      round.push(...(await matcher.matchesIn(db, batch)));
      read += batch.length;
      await breathe();
    }
    round.sort((first, second) => second.score - first.score);
    metadata = withoutCopies(catalog, [...metadata, ...round.map(({ meta }) => meta)]);
  }
  if (metadata.length === 0) metadata = withoutCopies(catalog, withHeadlineBegun(among, query));
  const isEstimate = read < candidates.length;
  return {
    metadata,
    total: isEstimate ? Math.ceil((metadata.length * candidates.length) / read) : metadata.length,
    isEstimate,
  };
}

async function loadFilters(db: Database, metadata: StoryMetadata[]): Promise<void> {
  for (const batch of inBatches(metadata.filter((meta) => meta.analysed !== null && !filters.has(meta)))) {
    const stored = await readSearchFilters(db, idsOf(batch));
    for (const meta of batch) filters.set(meta, stored.get(meta.id));
    await breathe();
  }
}

/** A match in a paid story's body would tell what it says. A story that awaits analysis has no body to read yet. */
function isHeadlineOnly({ paid, analysed }: StoryMetadata): boolean {
  return paid || analysed === null;
}

/** A query, read in each story's own language. */
class Matcher {
  readonly #query: string;
  readonly #byLanguage = new Map<string | null, ReturnType<typeof inLanguage>>();

  constructor(query: string) {
    this.#query = query;
  }

  /** The stories that their filters do not rule out: first those whose headline may match, and then the newest. */
  candidates(metadata: StoryMetadata[]): StoryMetadata[] {
    const [byHeadline, byBody]: StoryMetadata[][] = [[], []];
    for (const meta of metadata) {
      const { clauses, inStory, inHeadline } = this.#for(meta);
      const filter = filters.get(meta);
      if (clauses.length === 0 || (filter && !inStory(filter))) continue;
      if (!filter || inHeadline(filter)) byHeadline.push(meta);
      else if (!isHeadlineOnly(meta)) byBody.push(meta);
    }
    return [...byHeadline.sort(newestFirst), ...byBody.sort(newestFirst)];
  }

  async matchesIn(db: Database, metadata: StoryMetadata[]): Promise<{ meta: StoryMetadata; score: number }[]> {
    const ids = metadata.filter((meta) => !isHeadlineOnly(meta)).map(({ id }) => id);
    const tokenisedTexts = new Map<string, TokenisedText>();
    for await (const [id, tokenised] of readTokenised(db, ids)) tokenisedTexts.set(id, tokenised);
    return metadata
      .map((meta) => ({ meta, score: this.#for(meta).scoreOf(tokenisedTexts.get(meta.id) ?? tokenise([meta.title])) }))
      .filter(({ score }) => score > 0);
  }

  #for({ language }: StoryMetadata) {
    let query = this.#byLanguage.get(language);
    if (!query) {
      query = inLanguage(this.#query, language);
      this.#byLanguage.set(language, query);
    }
    return query;
  }
}

function inLanguage(query: string, language: string | null) {
  const lexicon = searchLexicon(language);
  const clauses = parseQuery(query, lexicon);
  const score = matchScorer(clauses, lexicon);
  return {
    clauses,
    inStory: mayMatch(clauses, "story"),
    inHeadline: mayMatch(clauses, "headline"),
    scoreOf: (tokenised: TokenisedText) => score(lexicon.read(tokenised)),
  };
}

/** For a reader who is still typing a headline: "new harb" finds "New harbour opens". */
function withHeadlineBegun(metadata: StoryMetadata[], query: string): StoryMetadata[] {
  if (hasQuotes(query) || !/\p{L}{3}$/u.test(query)) return [];
  const begun = ` ${fold(query.trim())}`;
  return metadata.filter(({ title }) => ` ${fold(title)}`.includes(begun)).sort(newestFirst);
}

import { setImmediate as breathe } from "node:timers/promises";
import pLimit from "p-limit";
import { BywayError } from "../core/errors.ts";
import type { StoryCard } from "../core/story.ts";
import { newestFirst } from "../recommend/public.ts";
import type { Snapshot } from "../recommend/related.ts";
import { withoutCopies } from "../recommend/without-copies.ts";
import { inBatches } from "../store/batches.ts";
import { readPassages } from "../store/passages.ts";
import { readSearchFilters } from "../store/search-filters.ts";
import type { Database } from "../store/tables.ts";
import { type Passage, toPassage } from "../text/passage.ts";
import { mayMatch, type SearchFilter } from "../text/search/filter.ts";
import { matchScorer } from "../text/search/match.ts";
import { hasQuotes, parseQuery } from "../text/search/query.ts";
import { fold, searchLexicon } from "../text/search/words.ts";

/** So many matches are ranked together. Each further round is twice as large and follows them, so pages never shift. */
const FIRST_ROUND = 1000;
const LONGEST_QUERY = 300;

export interface Matches {
  /** Best first, with one of each story's copies. All of them, or at least as many as were wanted. */
  cards: StoryCard[];
  total: number;
  /** Whether there are more than `cards`, so that `total` is an estimate. */
  isEstimate: boolean;
}

/** A story gets a new card whenever it changes, so a filter leaves memory when it is out of date. */
const filters = new WeakMap<StoryCard, SearchFilter | undefined>();
const loadInTurn = pLimit(1);

/** Those of some stories that have all the words and phrases of a query. */
export async function search(
  db: Database,
  { catalog }: Snapshot,
  among: StoryCard[],
  query: string,
  wanted: number,
): Promise<Matches> {
  if (query.length > LONGEST_QUERY) {
    throw new BywayError("usage", `A search can have at most ${LONGEST_QUERY} characters. Leave out some words.`);
  }
  await loadInTurn(() => loadFilters(db, among));
  const matcher = new Matcher(query);
  const candidates = matcher.candidates(among);
  let cards: StoryCard[] = [];
  let read = 0;
  for (let size = FIRST_ROUND; read < candidates.length && cards.length < wanted; size *= 2) {
    const round: { card: StoryCard; score: number }[] = [];
    while (read < candidates.length && round.length < size) {
      const batch = candidates.slice(read, read + 100);
      round.push(...(await matcher.matchesIn(db, batch)));
      read += batch.length;
      await breathe();
    }
    round.sort((first, second) => second.score - first.score);
    cards = withoutCopies(catalog, [...cards, ...round.map(({ card }) => card)]);
  }
  if (cards.length === 0) cards = withoutCopies(catalog, withHeadlineBegun(among, query));
  const isEstimate = read < candidates.length;
  return { cards, total: isEstimate ? Math.ceil((cards.length * candidates.length) / read) : cards.length, isEstimate };
}

async function loadFilters(db: Database, cards: StoryCard[]): Promise<void> {
  for (const batch of inBatches(cards.filter((card) => card.analysed !== null && !filters.has(card)))) {
    const stored = await readSearchFilters(
      db,
      batch.map(({ id }) => id),
    );
    for (const card of batch) filters.set(card, stored.get(card.id));
    await breathe();
  }
}

/** A match in a paid story's body would tell what it says. A story that awaits analysis has no body to read yet. */
function isHeadlineOnly({ paid, analysed }: StoryCard): boolean {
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
  candidates(cards: StoryCard[]): StoryCard[] {
    const [byHeadline, byBody]: StoryCard[][] = [[], []];
    for (const card of cards) {
      const { clauses, inStory, inHeadline } = this.#for(card);
      const filter = filters.get(card);
      if (clauses.length === 0 || (filter && !inStory(filter))) continue;
      if (!filter || inHeadline(filter)) byHeadline.push(card);
      else if (!isHeadlineOnly(card)) byBody.push(card);
    }
    return [...byHeadline.sort(newestFirst), ...byBody.sort(newestFirst)];
  }

  async matchesIn(db: Database, cards: StoryCard[]): Promise<{ card: StoryCard; score: number }[]> {
    const ids = cards.filter((card) => !isHeadlineOnly(card)).map(({ id }) => id);
    const passages = new Map<string, Passage>();
    for await (const [id, passage] of readPassages(db, ids)) passages.set(id, passage);
    return cards
      .map((card) => ({ card, score: this.#for(card).scoreOf(passages.get(card.id) ?? toPassage([card.title])) }))
      .filter(({ score }) => score > 0);
  }

  #for({ language }: StoryCard) {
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
    scoreOf: (passage: Passage) => score(lexicon.read(passage)),
  };
}

/** For a reader who is still typing a headline: "new harb" finds "New harbour opens". */
function withHeadlineBegun(cards: StoryCard[], query: string): StoryCard[] {
  if (hasQuotes(query) || !/\p{L}{3}$/u.test(query)) return [];
  const begun = ` ${fold(query.trim())}`;
  return cards.filter(({ title }) => ` ${fold(title)}`.includes(begun)).sort(newestFirst);
}

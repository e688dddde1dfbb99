import { groupBy } from "../../math/tally.ts";
import type { StoryRow } from "../../store/stories.ts";
import type { ArrivedStory } from "./arrival.ts";
import type { Linked } from "./entries.ts";

/** Texts compared for one identity, so that a file in which every id is the same stays quick. */
export const MOST_COMPARISONS = 400;

/** A value to know a story by, or null where it has none. */
export type Mark = (story: Linked, published: string | null) => string | null;

type PairTest = (story: ArrivedStory, row: StoryRow) => boolean | Promise<boolean>;

/** Pairs off the stories that arrived under one identity with the rows that have it. */
export class Pairing {
  readonly pairs = new Map<ArrivedStory, StoryRow>();
  readonly openRows: Set<StoryRow>;
  readonly #stories: readonly ArrivedStory[];
  readonly #rows: readonly StoryRow[];

  constructor(stories: readonly ArrivedStory[], rows: readonly StoryRow[]) {
    this.#stories = stories;
    this.#rows = rows;
    this.openRows = new Set(rows);
  }

  /** Whether one story and one row are all that is left. */
  get isDownToOne(): boolean {
    return this.openRows.size === 1 && this.#stories.length - this.pairs.size === 1;
  }

  /** A value counts only if no other story or row has it. The last two that are left with it need not be one. */
  async byMark(mark: Mark, isOne: PairTest): Promise<void> {
    const rows = groupBy(this.#rows, (row) => mark(row, row.published));
    for (const [value, [story, rival]] of groupBy(this.#stories, (one) => mark(one, one.record.published))) {
      const [row, otherRow] = rows.get(value) ?? [];
      if (value !== null && row && !rival && !otherRow) await this.#try(story, row, isOne);
    }
  }

  /** Tries each open story with each of these rows, unless there are too many. */
  async byTrial(rows: StoryRow[], isOne: PairTest): Promise<void> {
    const stories = this.#stories.filter((story) => !this.pairs.has(story));
    if (stories.length * rows.length > MOST_COMPARISONS) return;
    for (const story of stories) for (const row of rows) await this.#try(story, row, isOne);
  }

  async #try(story: ArrivedStory, row: StoryRow, isOne: PairTest): Promise<void> {
    if (this.pairs.has(story) || !this.openRows.has(row) || !(await isOne(story, row))) return;
    this.openRows.delete(row);
    this.pairs.set(story, row);
  }
}

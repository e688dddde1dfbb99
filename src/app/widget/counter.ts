import type { Story, StoryMetadata } from "../../core/story.ts";
import { DAY_MS } from "../../core/time.ts";
import { urlKey, webUrl } from "../../core/url.ts";
import { compareText } from "../../math/sorted.ts";
import { increment, largestFirst } from "../../math/tally.ts";
import { wilsonInterval } from "../../math/wilson.ts";
import type { Database } from "../../store/tables.ts";
import { unlessBusy } from "../../store/unless-busy.ts";
import {
  addCounts,
  addMisses,
  addPickClicks,
  type DailyCount,
  type MissedPage,
  MOST_MISSED_PAGES,
  type PickClicks,
  readMisses,
  sumCounts,
  sumPickClicks,
} from "../../store/widget.ts";
import type { Workspace } from "../runtime/workspace.ts";
import { storyWithId } from "../stories/find-story.ts";

/** One box as it was shown. For the nearby widget, `ranker` is the strategy. */
interface Arm {
  widget: string;
  ranker: string;
  /** The other ranker of a split test. */
  versus?: string | null;
}

export interface ClickRate extends Required<Arm> {
  views: number;
  /** Views in which a pick was followed. */
  clicks: number;
  rate: number;
  /** The 95% Wilson interval. */
  low: number;
  high: number;
}

export type ClickedPick = Story & { clicks: number };

/** Adds up what widgets report, and saves only the totals, now and then. They alter no answer, so take no revision. */
export class WidgetCounter {
  readonly #workspace: Workspace;
  #counts = new Map<string, DailyCount>();
  #picks = new Map<string, PickClicks>();
  #misses = new Map<string, number>();

  constructor(workspace: Workspace) {
    this.#workspace = workspace;
  }

  count(event: "view" | "click", { widget, ranker, versus }: Arm): void {
    const [views, clicks] = event === "view" ? [1, 0] : [0, 1];
    this.#add({ day: this.#day(), widget, ranker, versus: versus ?? "", views, clicks });
  }

  /** Only stories are counted, so that made-up ids cannot grow the table. */
  async countPick(id: string): Promise<void> {
    const story = storyWithId(await this.#workspace.snapshot(), id);
    if (story) this.#addPick({ day: this.#day(), storyId: story.id, clicks: 1 });
  }

  /** A query or a fragment may be the reader's own, so only the site and the path are kept. */
  miss(page: string): void {
    const address = webUrl(page);
    if (address === null) return;
    const { origin, pathname } = new URL(address);
    this.#addMiss(origin + pathname, 1);
  }

  /** What cannot be saved now is kept for the next time. Only with `wait` does it queue for SQLite's lock. */
  async flush({ wait = false } = {}): Promise<void> {
    // In one order, so that two servers cannot each hold a row that the other waits for.
    const counts = inKeyOrder(this.#counts).map(([, count]) => count);
    const picks = inKeyOrder(this.#picks).map(([, count]) => count);
    const misses = inKeyOrder(this.#misses).map(([url, views]) => ({ url, views, lastSeen: this.#day() }));
    if (counts.length + picks.length + misses.length === 0) return;
    [this.#counts, this.#picks, this.#misses] = [new Map(), new Map(), new Map()];
    let isSaved = false;
    try {
      isSaved = await this.#write(wait, async (db) => {
        await addCounts(db, counts);
        await addPickClicks(db, picks);
        await addMisses(db, misses);
      });
    } finally {
      for (const count of isSaved ? [] : counts) this.#add(count);
      for (const count of isSaved ? [] : picks) this.#addPick(count);
      for (const { url, views } of isSaved ? [] : misses) this.#addMiss(url, views);
    }
  }

  /** Over the last `days`, today included. */
  async clickRates(days: number): Promise<ClickRate[]> {
    await this.flush();
    return (await sumCounts(this.#workspace.store.db, this.#day(days - 1))).map(({ versus, clicks, ...arm }) => {
      // A view can be lost on its way, or fall on the day before its click.
      const views = Math.max(arm.views, clicks);
      return { ...arm, versus: versus || null, views, clicks, rate: clicks / views, ...wilsonInterval(clicks, views) };
    });
  }

  /** Over the last `days`, today included. The clicks of stories that have been merged since are added up. */
  async mostClicked(days: number, limit: number): Promise<ClickedPick[]> {
    await this.flush();
    const counts = await sumPickClicks(this.#workspace.store.db, this.#day(days - 1));
    const snapshot = await this.#workspace.snapshot();
    const totals = new Map<StoryMetadata, number>();
    for (const { storyId, clicks } of counts) {
      const story = storyWithId(snapshot, storyId);
      if (story) increment(totals, story, clicks);
    }
    return largestFirst(totals)
      .slice(0, limit)
      .map(([story, clicks]) => ({ ...snapshot.catalog.describe(story), clicks }));
  }

  /** Most viewed first. A page drops out once a story has its address. */
  async missedPages(): Promise<MissedPage[]> {
    await this.flush();
    const { catalog } = await this.#workspace.snapshot();
    const pages = await readMisses(this.#workspace.store.db);
    return pages.filter(({ url }) => catalog.metadataWith("urlKey", urlKey(url) ?? "").length === 0);
  }

  #add(count: DailyCount): void {
    const key = `${count.day} ${count.widget} ${count.ranker} ${count.versus}`;
    const { views = 0, clicks = 0 } = this.#counts.get(key) ?? {};
    this.#counts.set(key, { ...count, views: views + count.views, clicks: clicks + count.clicks });
  }

  #addPick(count: PickClicks): void {
    const key = `${count.day} ${count.storyId}`;
    this.#picks.set(key, { ...count, clicks: count.clicks + (this.#picks.get(key)?.clicks ?? 0) });
  }

  #addMiss(url: string, views: number): void {
    if (this.#misses.has(url) || this.#misses.size < MOST_MISSED_PAGES) increment(this.#misses, url, views);
  }

  async #write(wait: boolean, write: (db: Database) => Promise<void>): Promise<boolean> {
    const { store } = this.#workspace;
    if (!wait && store.engine.kind === "sqlite") return unlessBusy(store.db, write);
    await store.db.transaction().execute(write);
    return true;
  }

  #day(daysAgo = 0): string {
    return new Date(this.#workspace.clock().getTime() - daysAgo * DAY_MS).toISOString().slice(0, 10);
  }
}

function inKeyOrder<Value>(map: Map<string, Value>): [string, Value][] {
  return [...map].sort(([first], [second]) => compareText(first, second));
}

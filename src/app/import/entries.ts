// One link can hold many stories: a live blog's entries, or all the items of a careless feed.
import { headlineOf } from "../../core/story.ts";
import { anchorOf, urlKey } from "../../core/url.ts";
import { tallyOf } from "../../math/tally.ts";
import type { StoryRow } from "../../store/stories.ts";
import type { Arrival, ArrivedStory } from "./arrival.ts";

export type Linked = Pick<StoryRow, "contentHash" | "url" | "urlKey">;

export function linkWithAnchor(story: Linked): string | null {
  return story.urlKey && `${story.urlKey}#${anchorOf(story.url) ?? ""}`;
}

/** Whether the two point to different entries of their page, and no id says otherwise. */
export function isAtOtherAnchor(arrival: Arrival, row: StoryRow): boolean {
  const anchors = [anchorOf(arrival.url), anchorOf(row.url)];
  return !anchors.includes(null) && anchors[0] !== anchors[1] && !hasOwnId(arrival);
}

/** A GUID that only repeats the link is none. */
export function hasOwnId(arrival: Arrival): boolean {
  return arrival.externalId !== null && (arrival.urlKey === null || urlKey(arrival.externalId) !== arrival.urlKey);
}

/** What the stories and the rows of one identity show about being entries of a page. */
export class Entries {
  readonly #sharedLinks: Set<string | null>;
  readonly #recurringHeadlines: Set<string | null>;

  constructor(stories: readonly ArrivedStory[], rows: readonly StoryRow[]) {
    this.#sharedLinks = new Set([...repeats(stories, linkWithAnchor), ...repeats(rows, linkWithAnchor)]);
    this.#recurringHeadlines = new Set([...repeats(stories, headlineOf), ...repeats(rows, headlineOf)]);
  }

  /** Whether their anchors say that they are two entries or, at a shared link, their dates do. */
  seemApart(story: ArrivedStory, row: StoryRow): boolean {
    const dates = [story.record.published, row.published];
    const isShared = [story, row].some((one) => this.#sharedLinks.has(linkWithAnchor(one)));
    const isOtherDate = isShared && !dates.includes(null) && dates[0] !== dates[1] && !hasOwnId(story);
    return isOtherDate || isAtOtherAnchor(story, row);
  }

  /** As "Forecast" does. The texts of such a series are often much alike. */
  isInSeries(story: ArrivedStory): boolean {
    return this.#recurringHeadlines.has(headlineOf(story));
  }
}

function repeats(stories: readonly Linked[], keyOf: (story: Linked) => string | null): string[] {
  return [...tallyOf(stories.map(keyOf))].flatMap(([value, count]) => (value !== null && count > 1 ? value : []));
}

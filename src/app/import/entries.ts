// One link can hold many stories: a live blog's entries, or all the items of a careless feed.
import { headlineOf } from "../../core/twins.ts";
import { anchorOf } from "../../core/url.ts";
import { tallyOf } from "../../math/tally.ts";
import type { StoryRow } from "../../store/stories.ts";
import type { Arrival, ArrivedStory } from "./arrival.ts";

export type Linked = Pick<StoryRow, "contentHash" | "url" | "urlKey">;

export function linkWithAnchor({ url, urlKey }: Linked): string | null {
  return urlKey && `${urlKey}#${anchorOf(url) ?? ""}`;
}

/** Whether the two point to different places within their page, and no id says otherwise. */
export function isAtOtherAnchor({ externalId, url }: Arrival, row: StoryRow): boolean {
  const anchors = [anchorOf(url), anchorOf(row.url)];
  return externalId === null && !anchors.includes(null) && anchors[0] !== anchors[1];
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
    return isAtOtherAnchor(story, row) || (isShared && !dates.includes(null) && dates[0] !== dates[1]);
  }

  /** As "Forecast" does. The texts of such a series are often much alike. */
  isInSeries(story: ArrivedStory): boolean {
    return this.#recurringHeadlines.has(headlineOf(story));
  }

  /** Whether their texts may still show them to be one story. */
  mayBeOne(story: ArrivedStory, row: StoryRow): boolean {
    return !this.seemApart(story, row) || (headlineOf(story) === headlineOf(row) && !this.isInSeries(story));
  }
}

function repeats(stories: readonly Linked[], keyOf: (story: Linked) => string | null): string[] {
  return [...tallyOf(stories.map(keyOf))].flatMap(([value, count]) => (value !== null && count > 1 ? value : []));
}

import type { Landform, Place } from "../../core/place.ts";
import type { Coordinates } from "../../core/record.ts";
import type { StoryMetadata } from "../../core/story.ts";
import type { Association } from "../../geo/identity/association.ts";
import { compareText } from "../../math/sorted.ts";
import { compareStories } from "../corpus/indexed-story.ts";

/** What binds a story to one of the places that it is about. */
export interface Tie {
  meta: StoryMetadata;
  spot: Spot;
  association: Association;
  landforms: Landform[];
  /** Whether this is the story's main place. */
  isMain: boolean;
}

/** A place with the stories about it, or a position in a place with the stories that came with that position. */
export class Spot {
  readonly key: string;
  readonly place: Place;
  readonly point: Coordinates | undefined;
  #ties = new Set<Tie>();
  #sorted: Tie[] | undefined;

  constructor(key: string, place: Place, point: Coordinates | undefined) {
    this.key = key;
    this.place = place;
    this.point = point;
  }

  get size(): number {
    return this.#ties.size;
  }

  /** The newest first. */
  get ties(): readonly Tie[] {
    if (!this.#sorted) {
      this.#sorted = [...this.#ties].sort(newestFirst);
      // Keeping the order makes the next sort cheap.
      this.#ties = new Set(this.#sorted);
    }
    return this.#sorted;
  }

  add(tie: Tie): void {
    this.#ties.add(tie);
    this.#sorted = undefined;
  }

  remove(tie: Tie): void {
    this.#ties.delete(tie);
    this.#sorted = undefined;
  }
}

export function newestFirst({ meta: first }: Tie, { meta: second }: Tie): number {
  return compareText(second.published ?? "", first.published ?? "") || compareStories(first, second);
}

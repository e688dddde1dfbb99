import type { Landform, Place } from "../../core/place.ts";
import type { Coordinates } from "../../core/record.ts";
import type { StoryMetadata } from "../../core/story.ts";
import type { Association } from "../../geo/identity/association.ts";
import type { Focus } from "../../geo/identity/focus.ts";
import { newestFirst } from "../corpus/story-view.ts";

/** Links a story to one of the places that it is about. */
export interface PlaceLink {
  meta: StoryMetadata;
  location: Location;
  association: Association;
  landforms: Landform[];
  /** Missing where the story's own position or an editor gave the place. */
  focus?: Focus;
}

let versions = 0;

/** A place and the stories about it. Stories that came with coordinates get a location for that exact point. */
export class Location {
  readonly key: string;
  readonly place: Place;
  readonly point: Coordinates | undefined;
  #links = new Set<PlaceLink>();
  #sorted: PlaceLink[] | undefined;
  #version = 0;

  constructor(key: string, place: Place, point: Coordinates | undefined) {
    this.key = key;
    this.place = place;
    this.point = point;
  }

  get size(): number {
    return this.#links.size;
  }

  /** A number that stands for this location with these very stories. */
  get version(): number {
    return this.#version;
  }

  /** The newest first. */
  get links(): readonly PlaceLink[] {
    if (!this.#sorted) {
      this.#sorted = [...this.#links].sort((first, second) => newestFirst(first.meta, second.meta));
      // Keeping the order makes the next sort cheap.
      this.#links = new Set(this.#sorted);
    }
    return this.#sorted;
  }

  add(link: PlaceLink): void {
    this.#links.add(link);
    this.#changed();
  }

  remove(link: PlaceLink): void {
    this.#links.delete(link);
    this.#changed();
  }

  #changed(): void {
    this.#sorted = undefined;
    this.#version = ++versions;
  }
}

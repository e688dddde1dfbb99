import type { Place } from "../../core/place.ts";
import type { Coordinates } from "../../core/record.ts";
import type { Gazetteer } from "../../geo/gazetteer/gazetteer.ts";
import { namelessPlace } from "../../geo/identity/extent.ts";
import type { Geotags } from "../../geo/identity/geotags.ts";
import type { Catalog } from "../corpus/catalog.ts";
import { type Audience, lastChange, nextChange, whyHidden } from "../eligibility.ts";
import { ArchiveNames } from "./archive-names.ts";
import { Doubts } from "./doubts.ts";
import { Location, type PlaceLink } from "./location.ts";

/** Indexes the public stories by location. It is updated story by story, so a new one costs next to nothing. */
export class PlaceIndex {
  readonly gazetteer: Gazetteer;
  readonly catalog: Catalog;
  readonly names: ArchiveNames;
  readonly #locations = new Map<string, Location>();
  readonly #geotagsByStory = new Map<string, Geotags>();
  readonly #links = new Map<string, PlaceLink[]>();
  /** What each public story adds to `names`. */
  readonly #counted = new Map<string, Geotags>();
  readonly #doubts: Doubts;
  /** Stories that a rule or the passing of time can hide or show. They are checked again on every update. */
  #unsettled = new Set<string>();
  #nextChange = Number.POSITIVE_INFINITY;
  #lastChange = Number.NEGATIVE_INFINITY;

  constructor(gazetteer: Gazetteer, catalog: Catalog) {
    this.gazetteer = gazetteer;
    this.catalog = catalog;
    this.names = new ArchiveNames(catalog);
    this.#doubts = new Doubts(this.names);
  }

  get locations(): Location[] {
    return [...this.#locations.values()];
  }

  /** The main place first. Empty for a story that is hidden, or about no place. */
  linksOf(storyId: string): readonly PlaceLink[] {
    return this.#links.get(storyId) ?? [];
  }

  /** How many stories name this very place as their subject. */
  storiesAbout({ id }: Place): number {
    return this.#locations.get(id)?.size ?? 0;
  }

  /** Whether an embargo has ended or a story has expired since the last update. */
  isBehind(now: number): boolean {
    return now >= this.#nextChange;
  }

  /** Whether the clock has been put back past an embargo or an expiry. Only a new index is right then. */
  isAhead(now: number): boolean {
    return now < this.#lastChange;
  }

  update(changes: readonly [id: string, Geotags | null][], audience: Audience): void {
    for (const [id, geotags] of changes) {
      if (geotags) this.#geotagsByStory.set(id, geotags);
      else this.#geotagsByStory.delete(id);
    }
    const ruled = [...audience.policy.all("block"), ...audience.policy.all("place")].map(({ story }) => story);
    const ids = new Set([...changes.map(([id]) => id), ...this.#unsettled, ...ruled]);
    this.#unsettled = new Set(ruled);
    this.#nextChange = Number.POSITIVE_INFINITY;
    const shown = new Set([...ids].filter((id) => this.#recount(id, audience)));
    for (const id of this.#doubts.reconsider()) {
      if (ids.has(id)) continue;
      ids.add(id);
      shown.add(id);
    }
    for (const id of ids) this.#unlink(id);
    for (const id of shown) this.#link(id, audience);
  }

  /** Counts a story's names only while it is public, and tells whether it is. */
  #recount(id: string, audience: Audience): boolean {
    const counted = this.#counted.get(id);
    if (counted) this.names.count(counted, -1);
    this.#counted.delete(id);
    const meta = this.catalog.metadata.get(id);
    if (!meta) return false;
    const change = nextChange(meta, audience.now);
    if (Number.isFinite(change)) this.#unsettled.add(id);
    this.#nextChange = Math.min(this.#nextChange, change);
    this.#lastChange = Math.max(this.#lastChange, lastChange(meta, audience.now));
    if (whyHidden(meta, audience)) return false;
    const geotags = this.#geotagsByStory.get(id);
    if (geotags) {
      this.names.count(geotags, 1);
      this.#counted.set(id, geotags);
    }
    return true;
  }

  /** A story's geotags, without those whose name the archive shows to mean something else. */
  #borneOut(id: string): Geotags {
    const { point, about = [] } = this.#geotagsByStory.get(id) ?? {};
    const language = this.catalog.metadata.get(id)?.language ?? null;
    return { point, about: about.filter(({ name }) => !name || this.names.bearsOut(name, language)) };
  }

  #unlink(id: string): void {
    for (const link of this.linksOf(id)) {
      link.location.remove(link);
      if (link.location.size === 0) this.#locations.delete(link.location.key);
    }
    this.#links.delete(id);
    this.#doubts.remove(id);
  }

  #link(id: string, audience: Audience): void {
    const meta = this.catalog.metadata.get(id);
    if (!meta) return;
    const found = this.#borneOut(id);
    const doubtful = this.#geotagsByStory.get(id)?.about.flatMap(({ name }) => name ?? []);
    this.#doubts.add(id, doubtful ?? [], meta.language);
    const { point, about } = this.#underRules(id, found, audience);
    const links = about.flatMap(({ place, association, landforms, focus }) => {
      const location = this.#locationFor(place, point);
      return location ? [{ meta, location, association, landforms, focus }] : [];
    });
    for (const link of links) link.location.add(link);
    if (links.length > 0) this.#links.set(id, links);
  }

  /** An editor's rule beats both the text and the story's own position. */
  #underRules(id: string, found: Geotags, { policy }: Audience): Geotags {
    const rule = policy.on("place", id);
    if (!rule) return found;
    const association = found.about.at(0)?.association ?? "describes";
    return { about: rule.place === null ? [] : [{ place: rule.place, association, landforms: [] }] };
  }

  #locationFor(placeId: string | null, point: Coordinates | undefined): Location | null {
    const key = point ? `${placeId} ${point.lat} ${point.lon}` : `${placeId}`;
    const known = this.#locations.get(key);
    if (known) return known;
    const place = (placeId === null ? null : this.gazetteer.byId(placeId)) ?? (point && namelessPlace(point));
    if (!place) return null;
    const location = new Location(key, place, point);
    this.#locations.set(key, location);
    return location;
  }
}

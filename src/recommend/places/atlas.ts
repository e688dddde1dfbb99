import type { Place } from "../../core/place.ts";
import type { Coordinates } from "../../core/record.ts";
import type { Gazetteer } from "../../geo/gazetteer/gazetteer.ts";
import { namelessPlace } from "../../geo/identity/extent.ts";
import type { Footprint } from "../../geo/identity/footprint.ts";
import type { Catalog } from "../corpus/catalog.ts";
import { type Audience, nextChange, whyHidden } from "../eligibility.ts";
import { Spot, type Tie } from "./spot.ts";

/** Where the public stories are. It follows the corpus story by story, so that a new one costs next to nothing. */
export class Atlas {
  readonly gazetteer: Gazetteer;
  readonly catalog: Catalog;
  readonly #spots = new Map<string, Spot>();
  readonly #footprints = new Map<string, Footprint>();
  readonly #ties = new Map<string, Tie[]>();
  /** Stories that can come or go while their own record stays the same: by a rule, or with time. */
  #unsettled = new Set<string>();
  #nextChange = Number.POSITIVE_INFINITY;

  constructor(gazetteer: Gazetteer, catalog: Catalog) {
    this.gazetteer = gazetteer;
    this.catalog = catalog;
  }

  get spots(): Spot[] {
    return [...this.#spots.values()];
  }

  /** The main place first. Empty for a story that is hidden, or about no place. */
  tiesOf(storyId: string): readonly Tie[] {
    return this.#ties.get(storyId) ?? [];
  }

  /** How many stories name this very place as their subject. */
  storiesAbout({ id }: Place): number {
    return this.#spots.get(id)?.size ?? 0;
  }

  /** Whether an embargo has ended or a story has expired since the last update. */
  isBehind(now: number): boolean {
    return now >= this.#nextChange;
  }

  update(changes: readonly [id: string, Footprint | null][], audience: Audience): void {
    for (const [id, footprint] of changes) {
      if (footprint?.about.length) this.#footprints.set(id, footprint);
      else this.#footprints.delete(id);
    }
    const ruled = [...audience.policy.all("block"), ...audience.policy.all("place")].map(({ story }) => story);
    const ids = new Set([...changes.map(([id]) => id), ...this.#unsettled, ...ruled]);
    this.#unsettled = new Set(ruled);
    this.#nextChange = Number.POSITIVE_INFINITY;
    for (const id of ids) this.#untie(id);
    for (const id of ids) this.#tie(id, audience);
  }

  #untie(id: string): void {
    for (const tie of this.tiesOf(id)) {
      tie.spot.remove(tie);
      if (tie.spot.size === 0) this.#spots.delete(tie.spot.key);
    }
    this.#ties.delete(id);
  }

  #tie(id: string, audience: Audience): void {
    const meta = this.catalog.metadata.get(id);
    if (!meta) return;
    const change = nextChange(meta, audience.now);
    if (Number.isFinite(change)) this.#unsettled.add(id);
    this.#nextChange = Math.min(this.#nextChange, change);
    if (whyHidden(meta, audience)) return;
    const { point, about } = this.#footprintOf(id, audience);
    const ties = about.flatMap(({ place, association, landforms }, rank) => {
      const spot = this.#spotFor(place, point);
      return spot ? [{ meta, spot, association, landforms, isMain: rank === 0 }] : [];
    });
    for (const tie of ties) tie.spot.add(tie);
    if (ties.length > 0) this.#ties.set(id, ties);
  }

  /** An editor's rule beats both the text and the story's own position. */
  #footprintOf(id: string, { policy }: Audience): Footprint {
    const found = this.#footprints.get(id) ?? { about: [] };
    const rule = policy.on("place", id);
    if (!rule) return found;
    const association = found.about.at(0)?.association ?? "describes";
    return { about: rule.place === null ? [] : [{ place: rule.place, association, landforms: [] }] };
  }

  #spotFor(placeId: string | null, point: Coordinates | undefined): Spot | null {
    const key = point ? `${placeId} ${point.lat} ${point.lon}` : `${placeId}`;
    const known = this.#spots.get(key);
    if (known) return known;
    const place = (placeId === null ? null : this.gazetteer.byId(placeId)) ?? (point && namelessPlace(point));
    if (!place) return null;
    const spot = new Spot(key, place, point);
    this.#spots.set(key, spot);
    return spot;
  }
}

import type { StoryMap } from "../../../../src/app/places/map.ts";
import type { UsualArea } from "../../../../src/app/places/usual.ts";
import type { Place } from "../../../../src/core/place.ts";
import type { Coordinates } from "../../../../src/core/record.ts";
import type { Basemap, Point } from "./basemap.ts";
import { type Label, Layout } from "./layout.ts";
import type { View } from "./view.ts";

/** The chosen place, and where its picks lie. */
export interface Focus {
  point: Coordinates;
  radiusKm: number;
  picks: { id: string; place: Coordinates }[];
  /** The area whose usual topics the panel gives. */
  usual: UsualArea | null;
}

interface Disc {
  at: Point;
  radius: number;
  label?: Label;
}

interface Dot extends Disc {
  place: StoryMap["places"][number];
  /** How many smaller places lie under it. */
  hidden: number;
}

/** What is drawn on the outlines, in pixels. */
export interface Scene {
  here?: Point;
  /** In the order of the list. `from` is the pick's true place, where a pin had to step aside. */
  pins: { at: Point; from: Point }[];
  dots: Dot[];
  rings: (Disc & { id: string })[];
  towns: (Disc & { place: Place })[];
  countries: Label[];
}

export const PIN_RADIUS = 10;
const MOST_DOTS = 500;
const [PIXELS_PER_NAME, PIXELS_PER_RING] = [9000, 55_000];
const [SMALLEST_CLUSTER, RING_MARGIN, TOWN_SPACING] = [20, 18, 30];
/** How near a dot a finger has to land. */
const REACH = 8;
const PIN_MARGIN = 3;

/** Shares out the room: first to the picks, then to the clusters, the other places, the countries and the towns. */
export function arrange(map: StoryMap, view: View, basemap?: Basemap, focus?: Focus): Scene {
  const { width, height } = view.size;
  const layout = new Layout(view.size);
  // The zoom buttons and the scale bar lie over the map.
  layout.reserve([
    [width - 56, 0],
    [width, 140],
  ]);
  layout.reserve([
    [0, height - 34],
    [130, height],
  ]);
  const here = focus && view.pixelOf(focus.point);
  if (here) layout.mark(here, 7);
  const pins = pinsOf(
    (focus?.picks ?? []).map((pick) => view.pixelOf(pick.place)),
    layout,
  );

  const dots = dotsOf(map, view);
  const named = dots.slice(0, Math.floor((width * height) / PIXELS_PER_NAME));
  const isPinned = ({ at }: Disc) =>
    [here, ...pins.map(({ from }) => from)].some((pin) => pin && distance(pin, at) < 4);
  const name = (dot: Dot) => {
    const gaps = isPinned(dot) ? [PIN_RADIUS + 3, 42] : [dot.radius + 3];
    for (const gap of gaps) dot.label ??= layout.label(dot.at, gap, [dot.place.name]);
  };
  for (const dot of named) layout.mark(dot.at, dot.radius);
  const leaders = new Set(map.clusters.map(({ place }) => place.id));
  for (const dot of [...dots.filter(isPinned), ...named.filter(({ place }) => leaders.has(place.id))]) name(dot);
  const cited = focus?.usual && view.shows(view.pixelOf(focus.usual.place)) ? focus.usual : null;
  // While the panel's area is in view it has the only ring, so that no other is taken for it.
  const rings = cited ? ringOfPanel(cited, view, layout) : ringsOf(map, view, layout);
  named.forEach(name);
  const countries = countriesOf(basemap, view, layout, new Set(dots.flatMap(({ label }) => label?.lines ?? [])));
  return { here, pins, dots, rings, countries, towns: townsOf(map, view, layout) };
}

export function placeAt({ dots, towns }: Scene, pixel: Point): Place | undefined {
  const within = [...dots, ...towns].filter(({ at, radius }) => distance(at, pixel) <= Math.max(radius, REACH));
  return within.sort((first, second) => distance(first.at, pixel) - distance(second.at, pixel)).at(0)?.place;
}

/** The position in the list of the pick whose pin is at a pixel, or -1. */
export function pinAt({ pins }: Scene, pixel: Point): number {
  return pins.findLastIndex(({ at }) => distance(at, pixel) <= PIN_RADIUS + PIN_MARGIN);
}

const distance = (from: Point, to: Point) => Math.hypot(from[0] - to[0], from[1] - to[1]);

/** Picks often share a place. The first there keeps the spot, and the others take free ones around it. */
function pinsOf(places: Point[], layout: Layout): Scene["pins"] {
  const stays = places.map((from) => layout.mark(from, PIN_RADIUS));
  return places.map((from, pick) => {
    const spot = stays[pick] ? from : spotsAround(from).find((other) => layout.mark(other, PIN_RADIUS));
    return { from, at: spot ?? from };
  });
}

/** Nearest first, and from above, since a place's topics go below it. */
function spotsAround([x, y]: Point): Point[] {
  return [28, 52].flatMap((reach) =>
    [0, 1, -1, 2, -2].map((step): Point => {
      const angle = (step * 30) / reach;
      return [x + reach * Math.sin(angle), y - reach * Math.cos(angle)];
    }),
  );
}

/** A place that would lie under a larger one's dot is counted in with it, until the reader zooms in. */
function dotsOf({ places }: StoryMap, view: View): Dot[] {
  const inView = places.map((place) => ({ place, at: view.pixelOf(place) })).filter(({ at }) => view.shows(at));
  const most = Math.max(25, inView.at(0)?.place.stories ?? 0);
  const dots: Dot[] = [];
  for (const { place, at } of inView) {
    const radius = 2 + 10 * Math.sqrt(place.stories / most);
    const larger = dots.find((dot) => distance(dot.at, at) < dot.radius + radius);
    if (larger) larger.hidden++;
    else if (dots.length < MOST_DOTS) dots.push({ place, at, radius, hidden: 0 });
  }
  return dots;
}

/** The largest clusters in view, once the map is close enough to tell them apart. */
function ringsOf({ clusters, clusterRadiusKm }: StoryMap, view: View, layout: Layout): Scene["rings"] {
  const shown = clusters
    .filter(({ place }) => view.shows(view.pixelOf(place)))
    .filter(({ place }) => clusterRadiusKm * view.pixelsPerKm(place.lat) >= SMALLEST_CLUSTER)
    .sort((first, second) => second.stories - first.stories)
    .slice(0, Math.ceil((view.size.width * view.size.height) / PIXELS_PER_RING));
  return shown.map((cluster) => ringOf(cluster, view, layout)).filter(({ label }) => label);
}

/** The panel says nothing of an area that has no usual topics. */
function ringOfPanel(area: UsualArea, view: View, layout: Layout): Scene["rings"] {
  return area.topics.length > 0 ? [ringOf(area, view, layout)] : [];
}

function ringOf({ place, topics, reachKm }: UsualArea, view: View, layout: Layout): Scene["rings"][number] {
  const [at, radius] = [view.pixelOf(place), reachKm * view.pixelsPerKm(place.lat) + RING_MARGIN];
  const lines = [topics.slice(0, 2).join(", "), topics.slice(2, 4).join(", ")].filter(Boolean);
  const spots = [22, -22, 30, -30, 42, -42, 56, -56].map((down): Point => [at[0], at[1] + down]);
  let label: Label | undefined;
  for (const spot of lines.length > 0 ? spots : []) label ??= layout.label(spot, 0, lines);
  return { id: place.id, at, radius, label };
}

/** Towns with no story, for the reader's bearings. */
function townsOf({ towns, places }: StoryMap, view: View, layout: Layout): Scene["towns"] {
  const covered = new Set(places.map(({ name }) => name));
  return towns.flatMap((place) => {
    const at = view.pixelOf(place);
    const label = !covered.has(place.name) && layout.isClear(at, TOWN_SPACING) && layout.label(at, 5, [place.name]);
    return label ? [{ place, at, radius: 2, label }] : [];
  });
}

function countriesOf(basemap: Basemap | undefined, view: View, layout: Layout, named: Set<string>): Label[] {
  return (basemap?.countries ?? []).flatMap(({ name, mainland }) => {
    if (!view.overlaps(mainland.box)) return [];
    const { centre, area } = mainland.measure;
    const hasRoom = Math.sqrt(area) * view.zoom > 9 * name.length && !named.has(name);
    return (hasRoom && layout.label(view.transform.apply(centre), 0, [name], 9)) || [];
  });
}

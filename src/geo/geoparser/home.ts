import type { Place } from "../../core/place.ts";
import { compareText } from "../../math/sorted.ts";
import { append, tallyOf } from "../../math/tally.ts";
import type { Gazetteer } from "../gazetteer/gazetteer.ts";
import { nameKey } from "../gazetteer/name-key.ts";
import { holds, type PlaceEntry } from "../gazetteer/place-entry.ts";
import { type Geoparse, type GeoparserInput, geoparse } from "./geoparse.ts";

/** The share of a source's stories that have to touch an area for it to be home. */
const SHARE = { district: 0.5, region: 0.4, country: 0.6 };
const FEWEST_VOTES = 1.5;

/** For each area, how many stories name a place in it. */
type AreaVotes = Map<PlaceEntry, number>;

/**
 * Learns the area that a source covers: the smallest that many of its stories touch, or none for a world service. The
 * input is each story's places, as found with no home area set.
 */
export function learnHome(gazetteer: Gazetteer, placesOfEachStory: Place[][]): Place | null {
  const stories = placesOfEachStory
    .filter((places) => places.length > 0)
    .map((places) => places.flatMap(({ id }) => gazetteer.entry(id) ?? []));
  const found = countVotes(stories);
  // Without a home, a local paper's "Paris" was read as the French one, so namesakes get half a vote.
  const possible = countVotes(stories, (entry) => [entry, ...namesakes(gazetteer, entry)]);
  const blended: AreaVotes = new Map(
    [...found].map(([area, count]) => [area, (count + (possible.get(area) ?? 0)) / 2]),
  );
  // A real home area shows up as many different places, and a misread one as a single name.
  const variety = countVotes([...new Set(stories.flat())].map((entry) => [entry]));

  const elect = (level: keyof typeof SHARE, votes: AreaVotes, inside?: PlaceEntry): PlaceEntry | undefined => {
    const quorum = Math.max(FEWEST_VOTES, SHARE[level] * stories.length);
    return [...votes]
      .filter(
        ([area, count]) => count >= quorum && area.place.id.startsWith(`${level}:`) && (!inside || holds(inside, area)),
      )
      .map(([area, count]) => ({ area, merit: count * Math.log(2 + (variety.get(area) ?? 0)) }))
      .sort((a, b) => b.merit - a.merit || compareText(a.area.place.id, b.area.place.id))[0]?.area;
  };
  const region = elect("region", blended);
  const home = region ? (elect("district", possible, region) ?? region) : elect("country", found);
  return home?.place ?? null;
}

/** A story votes once for every area that contains a possible meaning of one of its place names. */
function countVotes(stories: PlaceEntry[][], readingsOf = (entry: PlaceEntry) => [entry]): AreaVotes {
  const areasOf = new Map(
    [...new Set(stories.flat())].map((entry) => [
      entry,
      [...new Set(readingsOf(entry).flatMap((reading) => [reading, ...reading.parents]))],
    ]),
  );
  return tallyOf(stories.flatMap((entries) => [...new Set(entries.flatMap((entry) => areasOf.get(entry) ?? []))]));
}

function namesakes(gazetteer: Gazetteer, { place }: PlaceEntry): PlaceEntry[] {
  return gazetteer.senses(nameKey(place.name)).flatMap(({ entry, role }) => (role === "name" ? [entry] : []));
}

/** Geoparses stories, each with the home that it names or that is learned from the stories of the same source. */
export function geoparseBySource(
  gazetteer: Gazetteer,
  stories: (GeoparserInput & { source?: string | null })[],
): Geoparse[] {
  const homeless = stories.map((story) => geoparse(gazetteer, story));
  const placesBySource = new Map<string, Place[][]>();
  for (const [index, { source }] of stories.entries()) {
    const places = homeless[index].places.map(({ place }) => place);
    if (source) append(placesBySource, source, places);
  }
  const homes = new Map([...placesBySource].map(([source, places]) => [source, learnHome(gazetteer, places)]));
  return stories.map((story, index) => {
    const home = story.home ? null : homes.get(story.source ?? "");
    return home ? geoparse(gazetteer, { ...story, home }) : homeless[index];
  });
}

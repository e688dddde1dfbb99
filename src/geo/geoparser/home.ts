import type { Place } from "../../core/place.ts";
import { compareText } from "../../math/sorted.ts";
import { append, tallyOf } from "../../math/tally.ts";
import type { Gazetteer } from "../gazetteer/gazetteer.ts";
import { nameKey } from "../gazetteer/name-key.ts";
import { holds, type PlaceEntry } from "../gazetteer/place-entry.ts";
import { findToponyms, type GeoparserInput, type Toponym } from "./geoparse.ts";

/** The share of a source's stories that have to touch an area for it to be home. */
const SHARE = { district: 0.5, region: 0.4, country: 0.6 };
/** A country with a smaller share is home if it leads the next by this share of the stories. */
const AHEAD = { share: 0.3, lead: 0.15 };
/** A home region has at least this share of the different places that are named in its country. */
const VARIETY = 0.2;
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
  const elected = elect("region", blended);
  // A national paper names its capital in many stories too, but most of its places lie elsewhere.
  const isVaried = (area: PlaceEntry) => (variety.get(area) ?? 0) >= VARIETY * (variety.get(area.parents[0]) ?? 0);
  const region = elected && isVaried(elected) ? elected : undefined;
  const local = region && (elect("district", possible, region) ?? region);
  const home = local ? widened(local) : (elect("country", found) ?? farAhead(found, stories.length));
  return home?.place ?? null;
}

/** Most of a country's news is about the part where most of its people live, so that says nothing of the source. */
function widened(area: PlaceEntry): PlaceEntry {
  const [parent] = area.parents;
  return parent.place.kind === "country" && area.population > parent.population / 2 ? parent : area;
}

/** A country's own press often leaves it unnamed, but still names it far more than any other. */
function farAhead(votes: AreaVotes, stories: number): PlaceEntry | undefined {
  const [first, second] = [...votes].filter(([{ place }]) => place.kind === "country").sort((a, b) => b[1] - a[1]);
  const quorum = Math.max(FEWEST_VOTES, AHEAD.share * stories, (second?.[1] ?? 0) + AHEAD.lead * stories);
  return first && first[1] >= quorum ? first[0] : undefined;
}

/** The places that tell what a story's source covers. A national paper files most stories from its own town. */
export function coveredPlaces(toponyms: Toponym[]): Place[] {
  return [...new Set(toponyms.filter(({ dateline }) => !dateline).map(({ place }) => place))];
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

/** The toponyms of stories, each read with the home that it names or that is learned from the stories of the same source. */
export function toponymsBySource(
  gazetteer: Gazetteer,
  stories: (GeoparserInput & { source?: string | null })[],
): Toponym[][] {
  const homeless = stories.map((story) => findToponyms(gazetteer, story));
  const placesBySource = new Map<string, Place[][]>();
  for (const [index, { source }] of stories.entries()) {
    if (source) append(placesBySource, source, coveredPlaces(homeless[index]));
  }
  const homes = new Map([...placesBySource].map(([source, places]) => [source, learnHome(gazetteer, places)]));
  return stories.map((story, index) => {
    const home = story.home ? null : homes.get(story.source ?? "");
    return home ? findToponyms(gazetteer, { ...story, home }) : homeless[index];
  });
}

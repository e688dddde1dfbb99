import type { Place } from "../../core/place.ts";
import { compareText } from "../../math/sorted.ts";
import { tallyOf } from "../../math/tally.ts";
import { append } from "../gazetteer/append.ts";
import type { Gazetteer } from "../gazetteer/gazetteer.ts";
import { nameKey } from "../gazetteer/name-key.ts";
import { holds, type Site } from "../gazetteer/site.ts";
import { type Geoparse, geoparse, type StoryText } from "./geoparse.ts";

/** The share of a source's stories that have to touch an area for it to be home. */
const SHARE = { district: 0.5, region: 0.4, country: 0.6 };
const FEWEST_VOTES = 1.5;

/** For each area, how many stories speak for it. */
type Votes = Map<Site, number>;

/**
 * The area that a source covers: the smallest that a large share of its stories touch, or none for a source that
 * covers the world. It takes the places that were found in each story without a home.
 */
export function learnHome(gazetteer: Gazetteer, placesOfEachStory: Place[][]): Place | null {
  const stories = placesOfEachStory
    .filter((places) => places.length > 0)
    .map((places) => places.flatMap(({ id }) => gazetteer.site(id) ?? []));
  const found = countVotes(stories);
  // Without a home, a local paper's "Paris" was read as the French one, so namesakes get half a vote.
  const possible = countVotes(stories, (site) => [site, ...namesakes(gazetteer, site)]);
  const blended: Votes = new Map([...found].map(([area, count]) => [area, (count + (possible.get(area) ?? 0)) / 2]));
  // A real home shows in many different places, and a misread one in a single name.
  const variety = countVotes([...new Set(stories.flat())].map((site) => [site]));

  const elect = (level: keyof typeof SHARE, votes: Votes, inside?: Site): Site | undefined => {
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

/** A story votes once for every area that holds a reading of one of its places. */
function countVotes(stories: Site[][], readingsOf = (site: Site) => [site]): Votes {
  const areasOf = new Map(
    [...new Set(stories.flat())].map((site) => [
      site,
      [...new Set(readingsOf(site).flatMap((reading) => [reading, ...reading.parents]))],
    ]),
  );
  return tallyOf(stories.flatMap((sites) => [...new Set(sites.flatMap((site) => areasOf.get(site) ?? []))]));
}

function namesakes(gazetteer: Gazetteer, { place }: Site): Site[] {
  return gazetteer.senses(nameKey(place.name)).flatMap(({ site, role }) => (role === "name" ? [site] : []));
}

/** Geoparses stories, each with the home that it names or that is learned from the stories of the same source. */
export function geoparseBySource(
  gazetteer: Gazetteer,
  stories: (StoryText & { source?: string | null })[],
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

import type { Geography } from "../../src/app/places/geography.ts";
import type { Place } from "../../src/core/place.ts";
import type { StoryMetadata } from "../../src/core/story.ts";
import { isArea } from "../../src/geo/identity/extent.ts";
import { type Random, shuffled } from "../../src/math/random.ts";
import { compareStories } from "../../src/recommend/corpus/indexed-story.ts";
import { whyIneligible } from "../../src/recommend/eligibility.ts";
import type { Location } from "../../src/recommend/places/location.ts";
import { ReaderPosition } from "../../src/recommend/places/reader-position.ts";
import { reservedStories } from "./towns.ts";

/** Random stories from the town and from ever further away, so that the fit sees good and bad ones of each kind. */
export function poolFor({ placeIndex, policy, now }: Geography, town: Place, random: Random): StoryMetadata[] {
  const position = new ReaderPosition(placeIndex.gazetteer, town);
  const between = (from: number, to: number) => (location: Location) =>
    location.place !== town &&
    !position.isWithin(location) &&
    position.distanceTo(location) >= from &&
    position.distanceTo(location) < to;
  const strata: [stories: number, holds: (location: Location) => boolean][] = [
    [12, ({ place }) => place === town],
    [4, between(0, 15)],
    [3, between(15, 40)],
    [1, between(40, 80)],
    [2, (location) => isArea(location.place) && position.isWithin(location) && position.distanceTo(location) < 100],
  ];
  const isEligible = ({ id }: StoryMetadata) => {
    const story = placeIndex.catalog.stories.get(id);
    return story !== undefined && !whyIneligible(story, { policy, now, asSurprise: true });
  };
  const drawn = strata.flatMap(([stories, holds]) => {
    const all = placeIndex.locations.filter(holds).flatMap(({ links }) => links.map(({ meta }) => meta));
    return shuffled(all.filter(isEligible), random).slice(0, stories);
  });
  return [...new Set(drawn)];
}

/** Stories that could be picks, in random order but with those that have a place first. None is kept for the study. */
export function storyPool({ placeIndex, catalog, policy, now }: Geography, random: Random): StoryMetadata[] {
  const reserved = reservedStories(placeIndex);
  const stories = [...catalog.stories.values()]
    .filter((story) => !reserved.has(story.meta.id) && !whyIneligible(story, { policy, now, asSurprise: true }))
    .map(({ meta }) => meta)
    .sort(compareStories);
  const isLocal = ({ id }: StoryMetadata) =>
    placeIndex.linksOf(id).some(({ location }) => location.place.radiusKm < 300);
  return shuffled(stories, random).sort((first, second) => Number(isLocal(second)) - Number(isLocal(first)));
}

import type { ExtraPlace } from "../../core/place.ts";
import { type Gazetteer, loadGazetteer } from "../../geo/gazetteer/gazetteer.ts";
import { findToponyms, type GeoparserInput } from "../../geo/geoparser/geoparse.ts";
import { coveredPlaces, learnHome } from "../../geo/geoparser/home.ts";
import { geotagStory } from "../../geo/identity/geotags.ts";
import type { LocatedStory, UnlocatedStory } from "../../store/places.ts";

export interface LocateTask {
  edition: string;
  /** The extra places as JSON, in memory that the threads share. */
  extras: Uint8Array;
  stories: UnlocatedStory[];
}

let loaded: { edition: string; gazetteer: Promise<Gazetteer> } | undefined;

export default async function locate(task: LocateTask): Promise<LocatedStory[]> {
  const gazetteer = await gazetteerFor(task);
  return task.stories.map((story) => {
    const { id, edited, home } = story;
    return { id, edited, home, ...geotagStory(gazetteer, { ...textOf(story), home: gazetteer.byId(home) }) };
  });
}

/** The id of the area that these stories of one source cover, or "". */
export async function findHome(task: LocateTask): Promise<string> {
  const gazetteer = await gazetteerFor(task);
  const places = task.stories.map((story) => coveredPlaces(findToponyms(gazetteer, textOf(story))));
  return learnHome(gazetteer, places)?.id ?? "";
}

function textOf({ title, dateline, text, language, categories, lat, lon }: UnlocatedStory): GeoparserInput {
  const coordinates = lat === null || lon === null ? null : { lat, lon };
  return { title, dateline, text, language, categories: JSON.parse(categories), coordinates };
}

function gazetteerFor({ edition, extras }: LocateTask): Promise<Gazetteer> {
  if (loaded?.edition !== edition) {
    const places: ExtraPlace[] = JSON.parse(Buffer.from(extras).toString());
    loaded = { edition, gazetteer: loadGazetteer(places) };
  }
  return loaded.gazetteer;
}

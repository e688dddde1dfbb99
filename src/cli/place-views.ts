import type { PlaceDetails } from "../app/places/describe.ts";
import type { Nearby, PlaceDistance } from "../app/places/nearby.ts";
import { counted } from "../core/count.ts";
import type { Place } from "../core/place.ts";
import { isArea } from "../geo/identity/extent.ts";
import { paragraphs, pickList } from "./views.ts";

const NAMES_SHOWN = 12;
const NAMESAKES_SHOWN = 2;

export function describeNearby({ place, alternatives, strategy, items, note }: Nearby): string {
  const picks = pickList(items, describePlaceDistance);
  return paragraphs(`Around ${place.label} (${strategy}):`, ...picks, note, describeAlternatives(alternatives));
}

/** An area has no one distance: the reader may well be in it. */
export function describePlaceDistance({ place, distanceKm }: PlaceDistance): string {
  return isArea(place) ? place.name : `${place.name}, ${Math.round(distanceKm).toLocaleString("en")} km`;
}

export function describeAlternatives(alternatives: Place[]): string | null {
  if (alternatives.length === 0) return null;
  const named = alternatives.slice(0, NAMESAKES_SHOWN).map(({ label }) => `"${label}"`);
  const rest = alternatives.length > NAMESAKES_SHOWN ? " `byway place` lists more." : "";
  return `The name can also mean ${named.join(" or ")}.${rest}`;
}

function listAlternatives(alternatives: Place[]): string | null {
  if (alternatives.length === 0) return null;
  const lines = alternatives.map(({ label, kind, id }) => `  ${label} (${kind}, ${id})`);
  return ["The name can also mean, by its longer name or its id:", ...lines].join("\n");
}

export function describePlaceDetails(place: PlaceDetails): string {
  const { label, kind, lat, lon, id, names, parents, population, landscape, landmarks, stories, usual } = place;
  const otherNames = names.slice(1, NAMES_SHOWN + 1).join(", ") + (names.length > NAMES_SHOWN + 1 ? ", ..." : "");
  const facts = {
    "Also called": otherNames,
    "Lies in": parents.map(({ name }) => name).join(", "),
    Population: kind === "city" && population?.toLocaleString("en"),
    Landscape: landscape.join(", "),
    "Close to": landmarks.map(({ name }) => name).join(", "),
    Stories: stories.toLocaleString("en"),
    "Usual topics":
      usual?.topics.length &&
      `${usual.topics.join(", ")} (in ${counted(usual.stories, "story")} from in and around ${usual.area})`,
  };
  const lines = Object.entries(facts).flatMap(([heading, fact]) => (fact ? `${`${heading}:`.padEnd(14)}${fact}` : []));
  return paragraphs(
    `${label}\n${kind} · ${lat}, ${lon} · ${id}`,
    lines.join("\n"),
    listAlternatives(place.alternatives),
  );
}

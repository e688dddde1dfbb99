import type { Place } from "../../core/place.ts";
import { type Cluster, countStories } from "../../geo/identity/clusters.ts";
import { isArea, typicalDistanceKm } from "../../geo/identity/extent.ts";
import type { Survey } from "./survey.ts";

/** The share of a cluster's stories that a name has to cover, and that a vague one has to. */
const MOST = 0.75;
const MANY = 0.5;
/** A town with this share of the stories lends its name to them all. */
const LEADING = 0.35;
/** What a reader would still call "around" a town or a county, and the largest place that one can be around. */
const AROUND_KM = 120;
const LARGEST_CENTRE_KM = 40;

/** Names that take "the": whole ones, and those with a word such as "Sea" in them. */
const DEFINITE_NAME =
  /^(?:Netherlands|Philippines|Bahamas|Gambia|Maldives|Seychelles|Comoros|Caribbean|Balkans|Alps|Andes|Himalayas|Sahara|Arctic|Midwest|West Bank|(?:Middle|Far) East)$/;
const DEFINITE_WORD =
  /^United |\b(?:Union|Republic|Islands|Ocean|Sea|Gulf|River|Mountains|Desert|Peninsula|Strip|Strait|Channel|Territory)(?:$| of )|^District of /;

/**
 * What to call a cluster after "stories from", to a reader whose place is `here`: "Bandung", "around Bandung", "Bali"
 * or "this part of Peru".
 */
export function nameArea(survey: Survey, cluster: Cluster, here = cluster.leader): string {
  const { atlas } = survey;
  const { leader, places, stories } = cluster;
  const countIn = (holds: (place: Place) => boolean) => countStories(places.filter(({ place }) => holds(place)));
  const fits = (holds: (place: Place) => boolean, share = MOST) => holds(here) && countIn(holds) >= share * stories;
  const isIn = (area: Place) => (place: Place) => atlas.gazetteer.contains(area, place);
  // The name of an area would mislead if many of its stories were in other clusters.
  const isAllOf = (area: Place) => fits(isIn(area)) && countIn(isIn(area)) >= MOST * survey.asCluster(area).stories;
  if (isArea(leader) ? isAllOf(leader) : fits(isIn(leader))) return inProse(leader);

  const centre = places.find(({ place }) => place.radiusKm <= LARGEST_CENTRE_KM || !isArea(place))?.place;
  const isAround = centre && fits((place) => typicalDistanceKm(centre, place) <= AROUND_KM);
  if (isAround && countIn(isIn(centre)) >= LEADING * stories) return `around ${inProse(centre)}`;
  const areas = [here, ...atlas.gazetteer.parents(here)].filter(isArea);
  const whole = areas.find((area) => area.country !== null && isAllOf(area));
  if (whole) return inProse(whole);
  if (isAround) return `around ${inProse(centre)}`;
  const part = areas.find((area) => fits(isIn(area), MANY));
  return `this part of ${part ? inProse(part) : "the world"}`;
}

/** A place's name as it stands in an English sentence. */
export function inProse({ name, kind }: Place): string {
  const isDefinite = kind !== "city" && (DEFINITE_NAME.test(name) || DEFINITE_WORD.test(name));
  return isDefinite && !/^the /i.test(name) ? `the ${name}` : name;
}

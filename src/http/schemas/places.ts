import { z } from "zod";
import type { Where } from "../../app/places/resolve.ts";
import { LANDFORMS, PLACE_KINDS } from "../../core/place.ts";
import { RANGES } from "../../core/ranges.ts";
import { STRATEGY_NAMES } from "../../recommend/places/strategies/strategies.ts";
import { Refusal } from "../problem.ts";
import { categories, limit, locale, maxAge, maxDistance, name, parameter, source } from "./parameters.ts";

export const Place = z
  .object({
    id: z.string(),
    name: z.string(),
    label: z.string().describe("With enough parents to tell it from its namesakes"),
    kind: z.enum(PLACE_KINDS),
    lat: z.number(),
    lon: z.number(),
    geonameId: z.int().optional(),
    country: z.string().nullable(),
    radiusKm: z.number(),
    landform: z.enum(LANDFORMS).nullable(),
  })
  .meta({ id: "Place" });

const Usual = z
  .object({ area: z.string(), stories: z.int(), topics: z.array(z.string()) })
  .meta({ id: "Usual", description: "What an area's stories are usually about" });

export const UsualArea = Usual.extend({
  place: Place.describe("The centre of the area"),
  reachKm: z.number().describe("How far from the centre its stories lie"),
});

export const whereQuery = z.object({
  place: name.optional().describe("A place's name or id. Give this, or lat and lon"),
  lat: parameter(RANGES.lat).optional(),
  lon: parameter(RANGES.lon).optional(),
});

export const nearbyOptions = whereQuery.extend({
  strategy: z.enum(STRATEGY_NAMES).optional(),
  limit: limit(5),
  seed: parameter(RANGES.seed).optional().describe("For the strategies that pick at random"),
  maxDistance,
  maxAge,
  source,
  ...categories,
  locale,
});

export function toWhere({ place, lat, lon }: z.output<typeof whereQuery>): Where {
  const hasAngle = lat !== undefined || lon !== undefined;
  if (place !== undefined && !hasAngle) return place;
  if (place === undefined && lat !== undefined && lon !== undefined) return { lat, lon };
  const field = place !== undefined || !hasAngle ? "place" : lat === undefined ? "lat" : "lon";
  throw new Refusal(400, `${field}: Give either place, or both lat and lon.`, { field });
}

import { z } from "zod";
import { RANGES } from "../../core/ranges.ts";
import type { Api, Services } from "../api.ts";
import { limit, name, parameter, whole } from "../schemas/parameters.ts";
import { nearbyOptions, Place, toWhere, UsualArea, whereQuery } from "../schemas/places.ts";
import { Pick, Story } from "../schemas/stories.ts";

const alternatives = z.array(Place).describe("The other places that the name can mean");

const NearbyPick = Pick.extend({
  place: Place,
  distanceKm: z.number(),
  locale: z.string().describe("What `why` is worded in"),
  reason: z
    .object({
      kind: z.string(),
      association: z.string(),
      setting: z.enum(["about", "dateline", "mention"]).nullable().describe("What can be said of its tie to `place`"),
      subjects: z.array(z.string()),
      quote: z.string().optional(),
      area: z.string().nullable(),
      usual: z.array(z.string()),
      alsoUsual: z.boolean(),
      similarity: z.number().nullable(),
      averageSimilarity: z.number().nullable(),
    })
    .describe("`why` as data, for a site to word in its own language"),
}).meta({ id: "NearbyPick" });

const Nearby = z.object({
  place: Place,
  alternatives,
  usual: UsualArea.nullable(),
  strategy: z.string(),
  items: z.array(NearbyPick),
  note: z.string().nullable().describe("Why the list is short, if it is"),
  locale: z.string().describe("What the note and the heading are worded in"),
  heading: z.string().describe("For a box of these picks"),
});

const PlaceDetails = Place.extend({
  names: z.array(z.string()),
  parents: z.array(Place),
  population: z.number().nullable(),
  landscape: z.array(z.string()),
  landmarks: z.array(Place),
  stories: z.int(),
  usual: UsualArea.nullable(),
  alternatives,
});

const StoryMap = z.object({
  places: z.array(Place.extend({ stories: z.int() })),
  clusters: z.array(UsualArea),
  towns: z.array(Place).describe("The largest within close bounds, with stories or without"),
  clusterRadiusKm: z.number(),
  totalPlaces: z.int().describe("Both lists are cut short"),
  totalClusters: z.int(),
});

const bounds = name
  .transform((text) => text.split(",").map((side) => (side.trim() === "" ? Number.NaN : Number(side))))
  .refine((sides) => sides.length === 4 && sides.every(Number.isFinite), "Write it as WEST,SOUTH,EAST,NORTH")
  .transform(([west, south, east, north]) => ({ west, south, east, north }))
  .refine(({ south, north }) => south <= north, "SOUTH must not lie north of NORTH")
  .optional()
  .describe("WEST,SOUTH,EAST,NORTH in degrees. By default, the world");

const READ = { method: "get", tag: "Places", access: "public" } as const;

export function addPlaceRoutes(api: Api, { dispatcher }: Services): void {
  api.add(
    {
      ...READ,
      path: "/api/v1/nearby",
      tag: "Picks",
      summary: "Picks for a place",
      description: "The position is neither logged nor stored.",
      query: nearbyOptions,
      returns: Nearby,
    },
    ({ query, exchange }) => dispatcher.costly(exchange, "nearby", toWhere(query), query),
  );

  api.add(
    {
      ...READ,
      path: "/api/v1/places",
      summary: "The places that a name can mean",
      query: z.object({ q: name, limit: whole(1, 50).default(10) }),
      returns: z.array(Place),
    },
    ({ query, exchange }) => dispatcher.costly(exchange, "searchPlaces", query.q, query.limit),
  );

  api.add(
    {
      ...READ,
      path: "/api/v1/place",
      summary: "A place's names, parents, landscape and usual topics",
      query: whereQuery,
      returns: PlaceDetails,
    },
    ({ query, exchange }) => dispatcher.costly(exchange, "describePlace", toWhere(query)),
  );

  api.add(
    {
      ...READ,
      path: "/api/v1/place/stories",
      summary: "The stories about a place, newest first",
      query: whereQuery.extend({ limit: limit(20), offset: parameter(RANGES.offset).default(0) }),
      returns: z.object({ place: Place, total: z.int(), items: z.array(Story) }),
    },
    ({ query, exchange }) => dispatcher.costly(exchange, "storiesAt", toWhere(query), query),
  );

  api.add(
    {
      ...READ,
      path: "/api/v1/map",
      summary: "The places that stories are about, and their clusters",
      query: z.object({ bounds }),
      returns: StoryMap,
    },
    ({ query, exchange }) => dispatcher.costly(exchange, "mapOfStories", query),
  );
}

import { z } from "zod";
import { relatedAsJson } from "../../app/related/related.ts";
import { whyNot } from "../../app/related/why-not.ts";
import { REASON_FORMS } from "../../recommend/reasons/reason.ts";
import type { Api, Services } from "../api.ts";
import { aboutPublicStory } from "../public-story.ts";
import { relatedOptions, storyName } from "../schemas/parameters.ts";
import { Place } from "../schemas/places.ts";
import { Pick, Story } from "../schemas/stories.ts";

const RelatedPick = Pick.extend({
  similarity: z.number(),
  place: Place.optional().describe("With `near`"),
  distanceKm: z.number().optional(),
  reason: z
    .object({
      kind: z.string(),
      form: z.enum(REASON_FORMS).describe("Which sentence `why` is"),
      shared: z.array(z.string()).describe("Names and noun phrases that are in both stories"),
      angles: z.array(z.string()).describe("What else the pick is about"),
      topics: z.array(z.int()),
      quote: z.string().optional().describe("A sentence of the pick that shows the link"),
      gap: z
        .object({ count: z.int(), unit: z.enum(["week", "month", "year"]) })
        .optional()
        .describe("How much later the pick was published; negative if earlier"),
      country: z.string().optional().describe("The ISO code of the other country that the pick is set in"),
      section: z.string().optional(),
    })
    .describe("`why` as data, for a site to word in its own language"),
}).meta({ id: "RelatedPick" });

const Related = z.object({
  story: Story,
  ranker: z.string().describe("The ranker that was used: cosine, for a sensitive story"),
  items: z.array(RelatedPick),
  note: z.string().nullable().describe("Why the list is short or plain, if it is"),
  locale: z.string().describe("What `why`, the note and the headings are worded in"),
  headings: z.object({ surprising: z.string(), plain: z.string() }).describe("For a box of these picks"),
  place: Place.optional().describe("With `near`: the place that was understood"),
  alternatives: z.array(Place).optional(),
});

export function addRelatedRoutes(api: Api, { workspace }: Services): void {
  api.add(
    {
      method: "get",
      path: "/api/v1/related",
      tag: "Picks",
      summary: "Picks for the reader of a story",
      access: "public",
      query: relatedOptions,
      returns: Related,
    },
    ({ query }) => aboutPublicStory(workspace, query.story, () => relatedAsJson(workspace, query.story, query)),
  );

  api.add(
    {
      method: "get",
      path: "/api/v1/why-not",
      tag: "Rules",
      summary: "Why another story is not among a story's picks",
      access: "admin",
      query: relatedOptions.extend({ other: storyName }),
      returns: z.object({ story: Story, other: z.string(), shown: z.boolean(), why: z.string() }),
    },
    ({ query }) => whyNot(workspace, query.story, query.other, query),
  );
}

import { z } from "zod";
import { isQuick, relatedFrom } from "../../app/related/elsewhere.ts";
import { cachedRelated, type RelatedOptions, relatedAsJson } from "../../app/related/related.ts";
import { whyNot } from "../../app/related/why-not.ts";
import { findStoryFor, ownStoryNamed, publicStoryNamed } from "../../app/stories/find-story.ts";
import { fromJson } from "../../core/json.ts";
import { REASON_FORMS } from "../../recommend/reasons/reason.ts";
import type { Api, Services } from "../api.ts";
import type { Exchange } from "../context.ts";
import { aboutPublicStory } from "../public-story.ts";
import { name, relatedOptions, storyName } from "../schemas/parameters.ts";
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
  fallback: z.literal(true).optional().describe("Present if the items are no picks but the latest stories"),
  note: z.string().nullable().describe("Why the list is short or plain, if it is"),
  locale: z.string().describe("What `why`, the note and the headings are worded in"),
  headings: z.object({ surprising: z.string(), plain: z.string() }).describe("For a box of these picks"),
  place: Place.optional().describe("With `near`: the place that was understood"),
  alternatives: z.array(Place).optional(),
});

const Draft = z.object({
  title: z.string().default(""),
  text: z.string().default(""),
  html: z.string().default("").describe("In place of text"),
  language: name.optional(),
  story: storyName.optional().describe("The stored version, if there is one. It is no pick, and its pins apply"),
});

export function addRelatedRoutes(api: Api, { workspace, dispatcher }: Services): void {
  async function picksFor(exchange: Exchange, story: string, options: RelatedOptions) {
    const cached = await cachedRelated(workspace, story, options);
    if (cached) return cached;
    if (isQuick(options)) return dispatcher.short(exchange, () => relatedAsJson(workspace, story, options));
    return relatedFrom(workspace, story, options, async (id) =>
      fromJson(await dispatcher.costly(exchange, "relatedToCache", id, options)),
    );
  }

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
    async ({ query: { story: name, ...options }, site, exchange }) => {
      const story = site ? findStoryFor(await workspace.snapshot(), name, site).id : name;
      const json = await aboutPublicStory(workspace, story, () => picksFor(exchange, story, options));
      const needsFallback = options.fallback && json.includes('"items":[]');
      return needsFallback ? dispatcher.costly(exchange, "withFallback", fromJson(json), options) : json;
    },
  );

  api.add(
    {
      method: "post",
      path: "/api/v1/related",
      tag: "Picks",
      summary: "Picks for an unsaved draft",
      description: "Nothing of the draft is stored.",
      access: "site",
      query: relatedOptions.omit({ story: true }),
      body: Draft,
      returns: Related,
    },
    async ({ query, body: { title, text, html, language, story = "" }, site, exchange }) => {
      const { htmlToText, plainHeadline, plainText } = await import("../../ingest/html.ts");
      const snapshot = await workspace.snapshot();
      const stored = site ? ownStoryNamed(snapshot, story, site) : publicStoryNamed(snapshot, story);
      const words = { title: plainHeadline(title), text: plainText(text) || htmlToText(html) };
      return dispatcher.costly(exchange, "related", { ...words, language, id: stored?.id }, query);
    },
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

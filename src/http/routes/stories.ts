import { z } from "zod";
import { findOwnStory } from "../../app/stories/find-story.ts";
import { CAUSES, listHidden } from "../../app/takedown/hidden.ts";
import { withdraw } from "../../app/takedown/withdraw.ts";
import { fromJson } from "../../core/json.ts";
import { RANGES } from "../../core/ranges.ts";
import type { Api, Services } from "../api.ts";
import { aboutPublicStory } from "../public-story.ts";
import { flag, limit, name, parameter, source, storyName, whole } from "../schemas/parameters.ts";
import { Place } from "../schemas/places.ts";
import { MainTopic, Story, StorySummary } from "../schemas/stories.ts";

const StoryDetails = StorySummary.extend({
  text: z.string().optional().describe("Only for the admin"),
  author: z.string().nullable(),
  categories: z.array(z.string()),
  paid: z.boolean(),
  sensitive: z.boolean(),
  topics: z.array(MainTopic),
  places: z.array(
    Place.extend({ about: z.boolean().describe("False if it is only mentioned"), association: z.string().nullable() }),
  ),
  pairs: z
    .array(
      z.object({
        topics: z.array(z.int()),
        dissimilarity: z.number(),
        confidence: z.number(),
        contribution: z.number(),
      }),
    )
    .describe("What each two main topics add to its unexpectedness"),
});

const Hiding = z.object({
  cause: z.enum(CAUSES),
  why: z.string(),
  remedy: z.string().describe("How to bring it back"),
});

const Withdrawal = z.object({
  id: z.string(),
  title: z.string(),
  withdrawn: z.boolean(),
  purged: z.boolean(),
  hidden: Hiding.nullable().describe("Why it is not public now"),
  remains: z.string().optional().describe("After a purge: where its words may still be"),
});

const params = z.object({ id: storyName });

export function addStoryRoutes(api: Api, { workspace, dispatcher }: Services): void {
  api.add(
    {
      method: "get",
      path: "/api/v1/stories",
      tag: "Stories",
      summary: "List or search the public stories",
      description:
        "The header X-Total-Count says how many there are on all pages. For a search that finds thousands it is an " +
        "estimate, and X-Total-Estimated is true.",
      access: "public",
      query: z.object({
        q: name
          .optional()
          .describe('Words and "quoted phrases" to search for. Without them the newest stories come first'),
        source,
        topic: whole(1, 1e9).optional().describe("Only stories with this main topic, those with most of it first"),
        otherTopic: whole(1, 1e9).optional().describe("Only stories that join this main topic to the first"),
        limit: limit(20),
        offset: parameter(RANGES.offset).default(0),
      }),
      returns: z.array(StorySummary),
    },
    async ({ query, reply, exchange }) => {
      const { stories, total, isEstimate } = fromJson(await dispatcher.costly(exchange, "pageOfStories", query));
      reply.headers["X-Total-Count"] = String(total);
      if (isEstimate) reply.headers["X-Total-Estimated"] = "true";
      return stories;
    },
  );

  api.add(
    {
      method: "get",
      path: "/api/v1/stories/{id}",
      tag: "Stories",
      summary: "A story with its excerpt, topics and places",
      access: "public",
      params,
      returns: StoryDetails,
    },
    ({ params: { id }, isAdmin, exchange }) =>
      aboutPublicStory(workspace, id, () =>
        dispatcher.costly(exchange, isAdmin ? "showStory" : "showStoryWithoutText", id),
      ),
  );

  api.add(
    {
      method: "get",
      path: "/api/v1/hidden-stories",
      tag: "Stories",
      summary: "List the stories that are stored and not public",
      access: "site",
      query: z.object({ source, limit: whole(1, 1e6).default(100), offset: parameter(RANGES.offset).default(0) }),
      returns: z.array(Story.extend(Hiding.shape)),
    },
    ({ query, site }) => listHidden(workspace, { ...query, site }),
  );

  api.add(
    {
      method: "delete",
      path: "/api/v1/stories/{id}",
      tag: "Stories",
      summary: "Withdraw a story",
      description: "It leaves every result at once, and no later import brings it back.",
      access: "site",
      params,
      query: z.object({
        purge: flag.describe("Also erase its text"),
        dryRun: flag.describe("Name the story, and change nothing"),
      }),
      returns: Withdrawal,
    },
    async ({ params: { id }, query, site }) =>
      withdraw(workspace, site ? findOwnStory(await workspace.snapshot(), id, site).id : id, query),
  );

  api.add(
    {
      method: "post",
      path: "/api/v1/stories/{id}/reinstate",
      tag: "Stories",
      summary: "Let a withdrawn story back in",
      access: "admin",
      params,
      returns: Withdrawal,
    },
    ({ params }) => withdraw(workspace, params.id, { undo: true }),
  );
}

import { z } from "zod";
import { corpusStatus } from "../../app/explore/status.ts";
import { FREQUENCIES } from "../../topics/rarity.ts";
import type { Api, Services } from "../api.ts";
import { categories, flag, limit, maxAge, name, source, whole } from "../schemas/parameters.ts";
import { MainTopic, StorySummary, TopicName } from "../schemas/stories.ts";

const CorpusStatus = z.object({
  version: z.string(),
  stories: z.int(),
  sources: z.array(z.object({ name: z.string(), stories: z.int() })),
  languages: z.array(z.object({ language: z.string(), stories: z.int() })),
  model: z.object({ trainedAt: z.string(), stories: z.int(), topics: z.int() }).nullable(),
  rankers: z.array(z.string()),
  defaultRanker: z.string(),
  strategies: z.array(z.string()),
  defaultStrategy: z.string(),
});

const Topic = TopicName.extend({
  language: z.string(),
  size: z.number().describe("Its share of the words of its language"),
  muted: z.boolean(),
}).meta({ id: "Topic" });

const UnexpectedStory = StorySummary.extend({
  topics: z.array(MainTopic),
  joinsRarePair: z.boolean().describe("Whether the first two of its topics rarely meet"),
  subjects: z.array(z.string()).describe("A subject of each of the two topics that make it most unexpected, or none"),
  marks: z
    .array(z.object({ field: z.enum(["title", "excerpt"]), start: z.int(), end: z.int(), topic: z.int() }))
    .describe("The words that come from its main topics, by UTF-16 offset"),
});

const Histogram = z.object({
  stories: z.int(),
  median: z.number().nullable(),
  bins: z.array(z.object({ from: z.number(), to: z.number(), count: z.int() })),
});

const language = name.optional().describe("Only the stories in this language");

const READ = { method: "get", tag: "Explore", access: "public" } as const;

export function addExploreRoutes(api: Api, { workspace, dispatcher }: Services): void {
  api.add({ ...READ, path: "/api/v1/status", summary: "What the corpus holds", returns: CorpusStatus }, () =>
    corpusStatus(workspace),
  );

  api.add(
    { ...READ, path: "/api/v1/topics", summary: "The topics, largest first", returns: z.array(Topic) },
    ({ exchange }) => dispatcher.costly(exchange, "listTopics"),
  );

  api.add(
    {
      ...READ,
      path: "/api/v1/topics/dissimilarity",
      summary: "How rarely each two topics meet, from 0 to 1",
      query: z.object({ language: name.optional().describe("By default, the largest") }),
      returns: z.object({
        language: z.string(),
        topics: z.array(Topic),
        dissimilarity: z.array(z.array(z.number())),
        frequency: z.array(z.array(z.enum(FREQUENCIES))).describe("The same in words, by each pair's rank"),
      }),
    },
    ({ query, exchange }) => dispatcher.costly(exchange, "topicTable", query.language),
  );

  api.add(
    {
      ...READ,
      path: "/api/v1/unexpected",
      summary: "The stories with the most unexpected mix of topics",
      query: z.object({
        limit: limit(20),
        maxAge,
        source,
        ...categories,
        language,
        rareFirst: flag.describe("Put first the stories whose two largest topics rarely meet"),
      }),
      returns: z.array(UnexpectedStory),
    },
    ({ query, exchange }) => dispatcher.costly(exchange, "unexpectedStories", query),
  );

  api.add(
    {
      ...READ,
      path: "/api/v1/unexpected/histogram",
      summary: "How unexpectedness is spread over the corpus",
      query: z.object({ bins: whole(1, 200).default(30), language }),
      returns: Histogram,
    },
    ({ query, exchange }) => dispatcher.costly(exchange, "unexpectednessHistogram", query.bins, query.language),
  );
}

import type { Histogram } from "../../../src/app/explore/histogram.ts";
import type { StorySummary } from "../../../src/app/explore/pages.ts";
import type { CorpusStatus } from "../../../src/app/explore/status.ts";
import type { TopicTable } from "../../../src/app/explore/topic-table.ts";
import type { Topic } from "../../../src/app/explore/topics.ts";
import type { UnexpectedStory } from "../../../src/app/explore/unexpected-stories.ts";
import type { Related, RelatedOptions } from "../../../src/app/related/related.ts";
import type { PublicStory } from "../../../src/http/types.ts";
import type { Query } from "../shell/router.ts";
import { type Endpoint, endpoint } from "./request.ts";

export const getStatus = () => endpoint<CorpusStatus>("/status");

export const getSession = () => endpoint<{ admin: boolean }>("/session");

export const getStories = (
  query: Query,
): Endpoint<{ stories: StorySummary[]; total: number; isEstimate: boolean }> => ({
  ...endpoint("/stories", query),
  read: async (response) => ({
    stories: await response.json(),
    total: Number(response.headers.get("x-total-count")),
    isEstimate: response.headers.has("x-total-estimated"),
  }),
});

export const getStory = (id: string) => endpoint<PublicStory>(`/stories/${encodeURIComponent(id)}`);

export const getRelated = (story: string, options: Pick<RelatedOptions, "ranker" | "surprise">) =>
  endpoint<Related>("/related", { story, ...options });

export const getUnexpected = (query: Query) =>
  endpoint<UnexpectedStory[]>("/unexpected", { ...query, rareFirst: true });

export const getHistogram = (language: string) => endpoint<Histogram>("/unexpected/histogram", { language });

export const getTopics = () => endpoint<Topic[]>("/topics");

export const getTopicTable = (language: string | null) => endpoint<TopicTable>("/topics/dissimilarity", { language });

import { z } from "zod";
import { exportOpml, listFeeds, removeFeed } from "../../app/feeds/feeds.ts";
import { changeFeed } from "../../app/feeds/subscribe.ts";
import { runJob } from "../../app/jobs/run-job.ts";
import { RANGES } from "../../core/ranges.ts";
import type { Api, Services } from "../api.ts";
import { bodyBytes, MEGABYTE } from "../request.ts";
import { bodyNumber, name } from "../schemas/parameters.ts";
import { ImportReport } from "../schemas/stories.ts";
import { withWarnings } from "../warnings.ts";

const known = z.string().nullable();
const feedName = z.string().max(4096).describe("Its id, address or title");

const gap = z
  .object({ since: z.string(), until: z.string() })
  .nullable()
  .describe("Two polls between which items may have been missed");

const Feed = z
  .object({
    id: z.string(),
    url: z.string(),
    title: known,
    siteUrl: known,
    folder: known,
    source: known,
    fullText: z.boolean(),
    cap: z.int().nullable(),
    health: z.enum(["new", "ok", "quiet", "incomplete", "failing", "gone"]),
    failures: z.int().describe("Failed polls in a row"),
    error: known,
    gap,
    lastPoll: known,
    lastSuccess: known,
    lastStory: known,
    nextPoll: known,
  })
  .meta({ id: "Feed" });

const Subscription = z.object({
  url: z.string().max(4096).describe("The address of a feed, of its site, or of an OPML list"),
  source: name.optional(),
  folder: name.optional(),
  fullText: z.boolean().optional().describe("Fetch the page of each item that is only a teaser"),
  includePaid: z.boolean().optional(),
  cap: bodyNumber(RANGES.picks).optional().describe("The most picks that its source gets in one list"),
});

const Subscribed = z.object({ added: z.int(), existing: z.int(), feeds: z.array(Feed), warnings: z.array(z.string()) });

const FeedPoll = ImportReport.extend({
  id: z.string(),
  url: z.string(),
  title: known,
  outcome: z.enum(["fetched", "not-modified", "failed", "waiting"]),
  error: known,
  gap,
});

const FEEDS = { path: "/api/v1/feeds", tag: "Subscriptions", access: "admin" } as const;

export function addFeedRoutes(api: Api, services: Services): void {
  const { workspace, stopping: signal } = services;
  api.add({ ...FEEDS, method: "get", summary: "The feeds and their health", returns: z.array(Feed) }, () =>
    listFeeds(workspace),
  );

  api.add(
    { ...FEEDS, method: "post", summary: "Subscribe to a feed", body: Subscription, returns: Subscribed },
    async ({ body: { url, ...settings } }) => {
      const { addFeed } = await import("../../app/feeds/add.ts");
      return withWarnings((onWarning) => addFeed(workspace, url, { ...settings, signal, onWarning }));
    },
  );

  api.add(
    {
      ...FEEDS,
      method: "post",
      path: "/api/v1/feeds/poll",
      summary: "Poll one feed, or all, now",
      body: z.object({
        feed: feedName.optional(),
        force: z.boolean().optional().describe("Also the feeds that are backing off or gone"),
      }),
      returns: ImportReport.extend({ feeds: z.array(FeedPoll) }),
    },
    ({ body }) => runJob(workspace, "poll", body, { signal }),
  );

  const OPML = { ...FEEDS, path: "/api/v1/feeds/opml" };
  api.add({ ...OPML, method: "get", summary: "The feeds as OPML", produces: "text/x-opml" }, () =>
    exportOpml(workspace),
  );

  api.add(
    {
      ...OPML,
      method: "post",
      summary: "Subscribe to an OPML file's feeds",
      consumes: "text/x-opml",
      returns: Subscribed,
    },
    async ({ exchange }) => {
      const { addOpml } = await import("../../app/feeds/add.ts");
      return withWarnings((onWarning) => addOpml(workspace, bodyBytes(exchange, 16 * MEGABYTE), { onWarning }));
    },
  );

  api.add(
    {
      ...FEEDS,
      method: "patch",
      path: "/api/v1/feeds/{id}",
      summary: "Change a subscription's settings",
      params: z.object({ id: feedName }),
      body: Subscription.omit({ url: true }),
      returns: Feed,
    },
    ({ params, body }) => changeFeed(workspace, params.id, body),
  );

  api.add(
    {
      ...FEEDS,
      method: "delete",
      path: "/api/v1/feeds/{id}",
      summary: "End a subscription. Its stories stay",
      params: z.object({ id: feedName }),
      returns: Feed,
    },
    ({ params }) => removeFeed(workspace, params.id),
  );
}

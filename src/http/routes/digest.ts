import { z } from "zod";
import { fromJson } from "../../core/json.ts";
import type { Api, Services } from "../api.ts";
import { categories, limit, locale, maxAge, name, source } from "../schemas/parameters.ts";
import { StorySummary } from "../schemas/stories.ts";

const DIGEST = { method: "get", tag: "Picks", access: "public" } as const;

const digestOptions = z.object({
  limit: limit(5),
  maxAge: maxAge.describe("Nothing older than this: days, or 12h, 2w, 6m, 1y. By default a week"),
  source,
  ...categories,
  locale,
});

export function addDigestRoutes(api: Api, { dispatcher }: Services): void {
  api.add(
    {
      ...DIGEST,
      path: "/api/v1/unexpected/digest",
      summary: "The week's most unexpected stories, worded for readers",
      query: digestOptions,
      returns: z.object({
        heading: z.string(),
        locale: z.string().describe("What the heading is worded in"),
        items: z.array(StorySummary.extend({ why: z.string().describe("It may be empty"), locale: z.string() })),
      }),
    },
    ({ query, exchange }) => dispatcher.costly(exchange, "digestOf", query),
  );

  api.add(
    {
      ...DIGEST,
      path: "/feeds/unexpected.html",
      summary: "The week's most unexpected stories, as HTML for a newsletter",
      description: "It is empty if there are none.",
      query: digestOptions.extend({ campaign: name.optional().describe("Parameters to add to each link") }),
      produces: "text/html",
    },
    async ({ query, exchange, reply }) => {
      reply.headers["Content-Security-Policy"] = "default-src 'none'; style-src 'unsafe-inline'";
      return fromJson(await dispatcher.costly(exchange, "newsletter", query));
    },
  );
}

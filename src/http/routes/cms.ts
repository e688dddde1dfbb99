import { z } from "zod";
import { fromJson } from "../../core/json.ts";
import type { Site } from "../../core/site.ts";
import type { Api, Services } from "../api.ts";
import { Refusal } from "../problem.ts";
import { name } from "../schemas/parameters.ts";

const MOST_POSTS = 50;
/** A version in microseconds would outrank every later one in milliseconds. */
const LATEST_VERSION = Date.UTC(2200, 0);

const text = z.string().optional();

const Post = z.object({
  id: name.trim().min(1).describe("The post's id in the CMS"),
  hidden: z
    .enum(["draft", "pending", "future", "private", "password", "members-only", "trash", "deleted"])
    .optional()
    .describe("Why it is not public. Such a post needs no other field"),
  ...{ url: text, title: text, html: text, excerpt: text, published: text, author: text },
  ...{ language: text, image: text, lat: text, lon: text },
  categories: z.array(z.string()).optional(),
});

const Push = z.object({
  version: z.int().min(1).max(LATEST_VERSION).describe("When the posts were read, in milliseconds since 1970"),
  posts: z.array(Post).max(MOST_POSTS),
});

const SiteStatus = z.object({
  stories: z.int().describe("How many of the site's stories are public"),
  trained: z.boolean(),
  edition: z.string().describe("It changes with every training and every change of the editors' rules"),
  withheld: z.array(z.string()).describe("The ids of the posts that an editor has withdrawn or blocked"),
  publicUrl: z.string().nullable().describe("The address by which readers reach Byway"),
});

const POSTS = { path: "/api/v1/cms/posts", tag: "CMS plugins", access: "site" } as const;

export function addCmsRoutes(api: Api, { dispatcher, publicUrl }: Services): void {
  api.add(
    {
      ...POSTS,
      method: "post",
      summary: "Send posts as they are now",
      description: "A post is known by its id alone. Requests may be repeated, and may arrive in any order.",
      body: Push,
      returns: z.object({ refused: z.array(z.object({ id: z.string(), why: z.string() })) }),
    },
    ({ body, site }) => dispatcher.writes.run("pushPosts", required(site), body),
  );

  api.add(
    {
      ...POSTS,
      method: "get",
      summary: "The ids of the posts that Byway has as published",
      returns: z.object({ ids: z.array(z.string()) }),
    },
    async ({ site, exchange }) => ({
      ids: fromJson(await dispatcher.costly(exchange, "publishedIds", required(site))),
    }),
  );

  api.add(
    {
      ...POSTS,
      method: "get",
      path: "/api/v1/cms/status",
      summary: "Whether the picks that a site has stored are out of date",
      returns: SiteStatus,
    },
    async ({ site, exchange }) => ({
      ...fromJson(await dispatcher.costly(exchange, "siteStatus", required(site))),
      publicUrl: publicUrl ?? null,
    }),
  );
}

function required(site: Site | undefined): Site {
  if (site) return site;
  throw new Refusal(403, "This needs a site's token, which says whose posts they are. See `byway tokens create`.");
}

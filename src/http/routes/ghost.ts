import { z } from "zod";
import { findGhostSite } from "../../app/ghost/signature.ts";
import { NOT_THE_SITES } from "../../app/import/confine.ts";
import { sumReports } from "../../app/import/report.ts";
import { fromJson } from "../../core/json.ts";
import type { Api, Services } from "../api.ts";
import { Refusal } from "../problem.ts";
import { MEGABYTE, parseBody, readBytes, validate } from "../request.ts";
import { flag, name } from "../schemas/parameters.ts";
import { ImportReport } from "../schemas/stories.ts";

/** A webhook holds a post several times over, and its earlier revisions too. */
const LARGEST_WEBHOOK = 32 * MEGABYTE;

export function addGhostRoutes(api: Api, { workspace, dispatcher }: Services): void {
  api.add(
    {
      method: "post",
      path: "/api/v1/ghost/{id}",
      tag: "Stories",
      summary: "Take a webhook from Ghost",
      description: "Its secret is a token with the scope ghost, with which Ghost makes the header X-Ghost-Signature.",
      access: "own-secret",
      params: z.object({ id: name.describe("The token's id") }),
      query: z.object({
        includePaid: flag.describe("Take members-only posts in, to offer by headline and excerpt alone"),
        key: name.optional().describe('For the event "Site changed": the Content API key'),
      }),
      consumes: "application/json",
      returns: ImportReport.extend({ warnings: z.array(z.string()) }),
    },
    async ({ params, query: { key, includePaid }, exchange }) => {
      const ghost = await findGhostSite(workspace, params.id);
      if (!ghost) throw new Refusal(404, "No token for Ghost has this id.");
      const bytes = await readBytes(exchange, LARGEST_WEBHOOK);
      const sent = ghost.signedAt(bytes, exchange.req.header("X-Ghost-Signature") ?? "");
      if (sent === null) throw new Refusal(403, "The signature is wrong or missing. Give the token as the secret.");
      const body = validate(z.looseObject({}), parseBody(bytes));
      const { changedPosts } = await import("../../app/ghost/webhook.ts");
      const posts = await changedPosts(workspace, { site: ghost.site, body, sent, key });
      if (posts.length === 0) return { ...sumReports([]), warnings: [] };
      const report = fromJson(await dispatcher.writes.run("storeGhostPosts", ghost.site, posts, { includePaid }));
      if (report.skipped.some(({ reason }) => reason === NOT_THE_SITES))
        throw new Refusal(403, report.warnings.join(" "));
      return report;
    },
  );
}

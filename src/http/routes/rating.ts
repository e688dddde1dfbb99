import { z } from "zod";
import { openPage, openSession, rate } from "../../app/study/rater.ts";
import { RANGES } from "../../core/ranges.ts";
import type { Api, Services } from "../api.ts";
import { name, whole } from "../schemas/parameters.ts";
import { Answers, RaterPage, RaterSession, raterKey } from "../schemas/studies.ts";

const link = z.object({ token: name.describe("The secret in the study's link") });
const Rating = z.object({ item: name, answers: Answers });
const tag = "Rating";

/** What a rater's browser calls. The link is the only credential, and no answer says who picked a story. */
export function addRatingRoutes(api: Api, { workspace }: Services): void {
  api.add(
    {
      method: "get",
      path: "/api/v1/rate/{token}",
      tag,
      summary: "Join a study, or resume it",
      description: "Without `rater`, the answer has a new key. Keep it, to come back as the same rater.",
      access: "public",
      params: link,
      query: z.object({ rater: raterKey.optional() }),
      returns: RaterSession,
    },
    ({ params, query, reply }) => {
      reply.headers["Cache-Control"] = "no-store";
      return openSession(workspace, params.token, query.rater);
    },
  );

  api.add(
    {
      method: "get",
      path: "/api/v1/rate/{token}/pages/{page}",
      tag,
      summary: "A source story or place, with the stories to rate and the answers so far",
      access: "public",
      params: link.extend({ page: whole(0, RANGES.sources.most) }),
      query: z.object({ rater: raterKey }),
      returns: RaterPage,
    },
    ({ params, query, reply }) => {
      reply.headers["Cache-Control"] = "no-store";
      return openPage(workspace, params.token, query.rater, params.page);
    },
  );

  api.add(
    {
      method: "post",
      path: "/api/v1/rate/{token}/ratings",
      tag,
      summary: "Rate a story",
      description: "An answer replaces the rater's earlier one. It is on disk before the server answers.",
      access: "anonymous-write",
      params: link,
      body: Rating.extend({ rater: raterKey }),
      returns: Rating,
    },
    ({ params, body }) => rate(workspace, params.token, body),
  );
}

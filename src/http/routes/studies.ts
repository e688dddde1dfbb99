import { text } from "node:stream/consumers";
import { z } from "zod";
import { listAdoptions, undoLearning } from "../../app/study/adoptions.ts";
import { createStudy } from "../../app/study/create.ts";
import { exportStudy, importRatings, SHEET_FORMATS } from "../../app/study/exchange.ts";
import { learnFromStudy } from "../../app/study/learn.ts";
import { reportAsHtml, reportStudy } from "../../app/study/report.ts";
import { listRaters, removeRater } from "../../app/study/roster.ts";
import { closeStudy, listStudies, removeStudy, showStudy } from "../../app/study/studies.ts";
import { RATER_KINDS } from "../../study/ratings.ts";
import type { Api, Services } from "../api.ts";
import { bodyBytes, MEGABYTE } from "../request.ts";
import { flag, name, whole } from "../schemas/parameters.ts";
import {
  Adoptions,
  Confirmation,
  LearningResult,
  NewStudy,
  Raters,
  RatingsReport,
  Report,
  raters,
  Study,
} from "../schemas/studies.ts";
import { withWarnings } from "../warnings.ts";
import { addRatingRoutes } from "./rating.ts";

const LARGEST_RATINGS = 64 * MEGABYTE;
const MEDIA_TYPES = { csv: "text/csv", jsonl: "application/x-ndjson" };
const REPORT_POLICY = "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'";

const ADMIN = { tag: "Studies", access: "admin" } as const;

/** An endpoint of one study. */
const at = <Method extends string>(method: Method, path: string, summary: string) =>
  ({ ...ADMIN, method, path: `/api/v1/studies/{name}${path}`, summary, params: z.object({ name }) }) as const;

export function addStudyRoutes(api: Api, services: Services): void {
  for (const add of [addUpkeep, addRaters, addExchange, addReports, addLearning, addRatingRoutes]) add(api, services);
}

function addUpkeep(api: Api, { workspace }: Services): void {
  const all = { ...ADMIN, path: "/api/v1/studies" };
  api.add({ ...all, method: "get", summary: "The studies", returns: z.array(Study) }, () => listStudies(workspace));
  api.add(
    {
      ...all,
      method: "post",
      summary: "Draw a study and freeze it",
      body: NewStudy,
      returns: Study.extend({ warnings: z.array(z.string()) }),
      status: 201,
    },
    ({ body: { name, ...options } }) =>
      withWarnings((onWarning) => createStudy(workspace, name, { ...options, onWarning })),
  );
  api.add({ ...at("get", "", "A study"), returns: Study }, ({ params }) => showStudy(workspace, params.name));
  api.add(
    {
      ...at("patch", "", "Close or reopen the raters' link"),
      body: z.object({ closed: z.boolean() }),
      returns: Study,
    },
    ({ params, body }) => closeStudy(workspace, params.name, { undo: !body.closed }),
  );
  api.add(
    {
      ...at("delete", "", "Erase a study, and take back what was learned from it"),
      query: Confirmation,
      returns: z.object({ name }),
    },
    async ({ params, query }) => {
      await removeStudy(workspace, params.name, query);
      return params;
    },
  );
}

function addRaters(api: Api, { workspace }: Services): void {
  api.add({ ...at("get", "/raters", "Who has rated"), returns: Raters }, ({ params }) =>
    listRaters(workspace, params.name),
  );
  api.add(
    {
      ...at("delete", "/raters", "Erase a rater's ratings, and take back what was learned from them"),
      query: Confirmation.extend({ rater: name }),
      returns: Raters,
    },
    ({ params, query }) => removeRater(workspace, params.name, query.rater, query),
  );
}

function addExchange(api: Api, { workspace }: Services): void {
  for (const [file, summary] of Object.entries({ sheet: "The sheet for raters", ratings: "The ratings so far" })) {
    for (const format of SHEET_FORMATS) {
      api.add(
        { ...at("get", `/${file}.${format}`, summary), produces: MEDIA_TYPES[format] },
        async ({ params, reply }) => {
          const pieces = await exportStudy(workspace, params.name, { format, ratings: file === "ratings" });
          const fileName = encodeURIComponent(`${params.name}-${file}.${format}`);
          reply.headers["Content-Disposition"] = `attachment; filename*=UTF-8''${fileName}`;
          return text(pieces);
        },
      );
    }
  }
  api.add(
    {
      ...at("post", "/ratings", "Take in a file of ratings"),
      description: "The body is the file itself, as CSV or JSON Lines. Any conflict about who rated refuses all of it.",
      query: z.object({
        rater: name.optional().describe("The rater, where the file names none"),
        raterKind: z.enum(RATER_KINDS).optional().describe("Where the file does not say"),
        newRater: flag.describe("A name that resembles another is a different rater's"),
        dryRun: flag.describe("Report, and save nothing"),
        maxChanged: whole(0, Number.MAX_SAFE_INTEGER)
          .optional()
          .describe("Save nothing if more saved ratings than this would change"),
        encoding: name.optional().describe("If it is not UTF-8"),
      }),
      consumes: "application/octet-stream",
      returns: RatingsReport,
    },
    ({ params, query, exchange }) => importRatings(workspace, params.name, bodyBytes(exchange, LARGEST_RATINGS), query),
  );
}

function addReports(api: Api, { workspace }: Services): void {
  const query = z.object({ raters });
  api.add({ ...at("get", "/report", "The analysis"), query, returns: Report }, ({ params, query }) =>
    reportStudy(workspace, params.name, query),
  );
  api.add(
    { ...at("get", "/report.html", "The analysis as one self-contained page"), query, produces: "text/html" },
    async ({ params, query, reply }) => {
      reply.headers["Content-Security-Policy"] = REPORT_POLICY;
      return reportAsHtml(await reportStudy(workspace, params.name, query));
    },
  );
}

function addLearning(api: Api, { workspace }: Services): void {
  api.add(
    {
      ...at("post", "/learn", "Fit the rankers to the ratings"),
      description: "A fit is adopted only if it beats the defaults on held-out source stories.",
      body: z.object({
        raters,
        dryRun: z.boolean().optional().describe("Report, and change nothing"),
        trustModels: z.boolean().optional().describe("Let models' ratings change live picks"),
      }),
      returns: LearningResult,
    },
    ({ params, body }) => learnFromStudy(workspace, params.name, body),
  );
  const learned = { ...ADMIN, path: "/api/v1/learned", returns: Adoptions };
  api.add({ ...learned, method: "get", summary: "What live picks have learned, newest first" }, () =>
    listAdoptions(workspace),
  );
  api.add({ ...learned, method: "delete", summary: "Take back what was last adopted" }, () => undoLearning(workspace));
  api.add(
    {
      ...learned,
      method: "delete",
      path: "/api/v1/learned/{id}",
      summary: "Take back one adoption",
      params: z.object({ id: name }),
    },
    ({ params }) => undoLearning(workspace, undefined, params),
  );
}

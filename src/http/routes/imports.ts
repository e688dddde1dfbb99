import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { z } from "zod";
import { NOT_THE_SITES } from "../../app/import/confine.ts";
import { runJob } from "../../app/jobs/run-job.ts";
import { parseFieldMap } from "../../core/field-map.ts";
import { fromJson } from "../../core/json.ts";
import type { Site } from "../../core/site.ts";
import type { Api, Services } from "../api.ts";
import type { Exchange } from "../context.ts";
import { Refusal } from "../problem.ts";
import { bodyBytes, MEGABYTE } from "../request.ts";
import { flag, name, webAddress } from "../schemas/parameters.ts";
import { ImportReport, Story } from "../schemas/stories.ts";
import { withWarnings } from "../warnings.ts";

const LARGEST_UPLOAD = 1024 * MEGABYTE;

const paths = name.transform((list) => list.split(",").map((path) => path.trim())).optional();

const recordOptions = z.object({
  source: name.optional().describe("The source, whatever the input says"),
  baseUrl: webAddress.optional().describe("The site's address, for relative links"),
  dateOrder: z.enum(["dmy", "mdy"]).optional().describe("How to read dates such as 01/02/2024"),
  timeZone: name.optional().describe("The zone of times that name none. It is remembered for the source"),
  map: z
    .string()
    .max(2000)
    .refine((pairs) => parseFieldMap(pairs), "Write it as FIELD=COLUMN, such as title=Headline")
    .transform((pairs) => parseFieldMap(pairs) ?? undefined)
    .optional()
    .describe("Fields with other names, and answers to questions about them: title=Headline,ignore=Live"),
  includePaid: flag.describe("Take members-only stories in, to offer by headline and excerpt alone"),
});

const importOptions = recordOptions.extend({
  name: name.default("upload").describe("The name of the file in the body"),
  url: webAddress.optional().describe("An address to import, in place of a body"),
  permalink: name.optional().describe("How a slug becomes a path, such as /:year/:slug/"),
  include: paths.describe("The only paths of a site or archive to read: posts,news/2024"),
  exclude: paths.describe("Paths of a site or archive to leave out"),
  encoding: name.optional().describe("The encoding of an input that declares none"),
  postTypes: name
    .transform((list) => list.split(","))
    .optional()
    .describe("The WordPress post types that are articles"),
  sync: flag.describe("Withdraw the source's stories that this whole archive no longer has"),
  yes: flag.describe("Confirm that sync may withdraw many stories"),
  dryRun: flag.describe("Report what would happen, and change nothing"),
});

/** This schema is only for the OpenAPI document. The importer checks a record, as it does a line of a file. */
const InputRecord = z.looseObject({}).meta({
  description:
    "title and text or html. It may have id, url, published, source, author, categories, language, excerpt, image, " +
    "lat, lon, status and access",
  examples: [{ id: "42", url: "https://example.org/harbour", title: "The harbour reopens", text: "At dawn the…" }],
});

const warnings = z.array(z.string()).optional().describe("What was left out of the record, if anything");

const Stored = Story.extend({ warnings });
const NotTakenIn = ImportReport.extend({ warnings });

export function addImportRoutes(api: Api, { workspace, dispatcher, stopping }: Services): void {
  api.add(
    {
      method: "post",
      path: "/api/v1/stories",
      tag: "Stories",
      summary: "Add or update a story",
      access: "site",
      query: recordOptions,
      body: InputRecord,
      needsBody: true,
      returns: z.union([Stored, NotTakenIn]),
      answers: {
        200: { description: "The story was known", returns: Stored },
        201: { description: "The story is new", returns: Stored },
        202: {
          description: "The record was not taken in. If it is a draft or the like, it takes any earlier version down",
          returns: NotTakenIn,
        },
      },
    },
    async ({ query, body, site, reply }) => {
      const pushed = fromJson(await dispatcher.writes.run("pushRecord", body, confined(query, site)));
      if (!pushed.report) throw new Refusal(422, `The record cannot be read: ${pushed.fault}`, { field: "body" });
      const { report, warnings, id = "" } = pushed;
      if (report.skipped.some(({ reason }) => reason === NOT_THE_SITES)) {
        throw new Refusal(403, warnings.join(" "), { field: "url" });
      }
      const { catalog } = await workspace.snapshot();
      const meta = catalog.metadata.get(id);
      const story = meta?.state === "published" ? catalog.describe(meta) : null;
      reply.status = !story ? 202 : report.added > 0 ? 201 : 200;
      return { ...(story ?? report), ...(warnings.length > 0 && { warnings }) };
    },
  );

  api.add(
    {
      method: "post",
      path: "/api/v1/imports",
      tag: "Stories",
      summary: "Import a file or an address",
      description: "The body is the file itself, in any format that `byway import` reads. It answers when it is done.",
      access: "site",
      query: importOptions,
      consumes: "application/octet-stream",
      needsBody: false,
      returns: ImportReport.extend({ warnings: z.array(z.string()) }),
    },
    ({ query: { url, name, ...given }, site, exchange }) =>
      withWarnings((onWarning) => {
        const listener = { signal: stopping, onWarning };
        const options = confined(given, site);
        if (url !== undefined && site)
          throw new Refusal(403, "Only the admin can import an address.", { field: "url" });
        if (url !== undefined) return runJob(workspace, "import", { ...options, input: url }, listener);
        return withUpload(exchange, (path) => runJob(workspace, "upload", { ...options, path, name }, listener));
      }),
  );
}

function confined<Options extends { source?: string }>(options: Options, site?: Site): Options {
  if (!site) return options;
  if ((options.source ?? site.source) === site.source) return { ...options, source: site.source, site };
  throw new Refusal(403, `This token can change only the source "${site.source}".`, { field: "source" });
}

async function withUpload<Result>(exchange: Exchange, use: (path: string) => Promise<Result>): Promise<Result> {
  if (exchange.req.header("Content-Type")?.startsWith("multipart/")) {
    throw new Refusal(415, "Send the file itself as the body, not a form: curl --data-binary @FILE.");
  }
  const folder = await mkdtemp(join(tmpdir(), "byway-upload-"));
  try {
    await writeFile(join(folder, "body"), bodyBytes(exchange, LARGEST_UPLOAD));
    return await use(join(folder, "body"));
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

import { OpenAPIHono, type RouteConfig } from "@hono/zod-openapi";
import { z } from "zod";
import { VERSION } from "../../net/version.ts";
import type { Endpoint } from "../api.ts";
import { needsToken } from "../gate.ts";
import { toSchema } from "./shape.ts";

const Problem = z
  .object({
    type: z.string(),
    title: z.string(),
    status: z.int(),
    detail: z.string(),
    field: z.string().optional().describe("The parameter, or the part of the body, that is at fault"),
    question: z
      .object({
        option: z.string().describe("The parameter that answers it"),
        text: z.string(),
        choices: z.array(z.object({ label: z.string(), value: z.string() })),
      })
      .optional()
      .describe("What the input leaves open. Send it again with an answer"),
  })
  .meta({ id: "Problem" });

export function toOpenApi(endpoints: readonly Endpoint[], basePath: string) {
  const api = new OpenAPIHono();
  api.openAPIRegistry.registerComponent("securitySchemes", "token", { type: "http", scheme: "bearer" });
  for (const endpoint of endpoints) api.openAPIRegistry.registerPath(toOperation(endpoint));
  return api.getOpenAPI31Document({
    openapi: "3.1.0",
    info: { title: "Byway", version: VERSION, description: "News stories that a reader did not look for." },
    servers: [{ url: basePath || "/" }],
  });
}

function toOperation(endpoint: Endpoint): RouteConfig {
  const { method, path, tag, summary, description, access, params, query } = endpoint;
  const body = contentOf(endpoint.body, endpoint.consumes);
  const words = path.replace("/api/v1", "").match(/[a-z]+/gi) ?? [];
  return {
    method,
    path,
    operationId: method + words.map((word) => word[0].toUpperCase() + word.slice(1)).join(""),
    tags: [tag],
    summary,
    description,
    security: needsToken(access) ? [{ token: [] }] : [],
    parameters: [...parametersOf("path", params), ...parametersOf("query", query)],
    request: { body: body && { content: body, required: endpoint.needsBody ?? !endpoint.body?.safeParse({}).success } },
    responses: { ...successesOf(endpoint), ...failuresOf(endpoint) },
  };
}

/** The generator takes a number that is read from text for one that may be null, and then for optional. */
function parametersOf(place: "path" | "query", fields?: z.ZodObject) {
  const { properties = {}, required = [] } = fields ? toSchema(fields, "input") : {};
  return Object.entries(properties).map(([name, field]) => {
    const { description, ...schema } = field as { description?: string };
    return { name, in: place, required: place === "path" || required.includes(name), description, schema };
  });
}

function successesOf({
  method,
  summary,
  status = 200,
  answers,
  returns,
  produces,
}: Endpoint): RouteConfig["responses"] {
  const given = Object.entries(answers ?? { [status]: { description: summary, returns } });
  return {
    ...Object.fromEntries(
      given.map(([code, { description, returns }]) => [code, { description, content: contentOf(returns, produces) }]),
    ),
    ...(method === "get" && { 304: { description: "The answer still has the ETag in If-None-Match" } }),
  };
}

function failuresOf({ access }: Endpoint): RouteConfig["responses"] {
  const problem = (description: string) => ({
    description,
    content: { "application/problem+json": { schema: Problem } },
  });
  return {
    ...(needsToken(access) && {
      401: problem("There is no token, or it is wrong or revoked"),
      403: problem("The token may not do this"),
    }),
    default: problem("What went wrong"),
  };
}

function contentOf(json?: z.ZodType, mediaType?: string) {
  if (mediaType) return { [mediaType]: { schema: mediaType === "application/json" ? z.looseObject({}) : z.string() } };
  return json && { "application/json": { schema: json } };
}

import { OpenAPIHono, type RouteConfig } from "@hono/zod-openapi";
import { z } from "zod";
import { VERSION } from "../../net/version.ts";
import type { Endpoint } from "../api.ts";
import { needsToken } from "../gate.ts";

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
  const { method, path, tag, summary, description, access, params, query, status = 200 } = endpoint;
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
    request: { params, query, body: body && { content: body } },
    responses: {
      [status]: { description: summary, content: contentOf(endpoint.returns, endpoint.produces) },
      default: { description: "What went wrong", content: { "application/problem+json": { schema: Problem } } },
    },
  };
}

function contentOf(json?: z.ZodType, mediaType?: string) {
  if (mediaType) return { [mediaType]: { schema: z.string() } };
  return json && { "application/json": { schema: json } };
}

import { z } from "zod";
import { createToken, listTokens, revokeToken } from "../../app/access/tokens.ts";
import { SCOPES } from "../../core/scopes.ts";
import type { Api, Services } from "../api.ts";
import { name } from "../schemas/parameters.ts";

const TOKENS = { path: "/api/v1/tokens", tag: "Tokens", access: "admin" } as const;

const Token = z
  .object({
    id: z.string(),
    scope: z.enum(SCOPES),
    site: z.string().nullable(),
    source: z.string().nullable(),
    created: z.string(),
  })
  .meta({ id: "Token" });

export function addTokenRoutes(api: Api, { workspace }: Services): void {
  api.add({ ...TOKENS, method: "get", summary: "The tokens in force", returns: z.array(Token) }, () =>
    listTokens(workspace),
  );

  api.add(
    {
      ...TOKENS,
      method: "post",
      summary: "Create a token",
      body: z.object({
        scope: z.enum(SCOPES).default("site"),
        site: name.optional().describe("The site's home page. Only the scope metrics has none"),
        source: name.optional().describe("By default the source of the site's stored stories, or its host and path"),
      }),
      needsBody: true,
      returns: Token.extend({ token: z.string().describe("The secret. It cannot be shown again") }),
      status: 201,
    },
    ({ body }) => createToken(workspace, body),
  );

  api.add(
    {
      ...TOKENS,
      method: "delete",
      path: "/api/v1/tokens/{id}",
      summary: "Revoke a token",
      params: z.object({ id: name }),
      returns: Token,
    },
    ({ params }) => revokeToken(workspace, params.id),
  );
}

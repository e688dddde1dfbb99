import { z } from "zod";
import type { Api } from "../api.ts";
import type { Auth } from "../auth.ts";
import { unauthorised } from "../gate.ts";

const Session = z.object({
  admin: z.boolean(),
  source: z.string().optional().describe("With a site's token: the source that it can change"),
  site: z.string().optional().describe("With a site's token: the site's home page"),
});

const SESSION = { path: "/api/v1/session", tag: "Login", returns: Session };

export function addSessionRoutes(api: Api, auth: Auth): void {
  api.add({ ...SESSION, method: "get", access: "public", summary: "Who is asking" }, ({ isAdmin, site }) => ({
    admin: isAdmin,
    source: site?.source,
    site: site?.url,
  }));

  api.add(
    {
      ...SESSION,
      method: "post",
      access: "own-secret",
      summary: "Log in",
      description: "Trades the admin token for a cookie that lasts 12 hours and works only on this server's own pages.",
      body: z.object({ token: z.string() }),
    },
    async ({ body, exchange, reply }) => {
      if (!auth.isAdminToken(body.token.trim())) throw unauthorised("The token is wrong.");
      reply.headers["Set-Cookie"] = await auth.logIn(exchange);
      return { admin: true };
    },
  );

  api.add({ ...SESSION, method: "delete", access: "own-secret", summary: "Log out" }, async ({ exchange, reply }) => {
    reply.headers["Set-Cookie"] = await auth.logOut(exchange);
    return { admin: false };
  });
}

import { z } from "zod";
import type { Api } from "../api.ts";
import type { Auth } from "../auth.ts";
import { type Gate, notAdmin } from "../gate.ts";

const SESSION = { path: "/api/v1/session", tag: "Login", returns: z.object({ admin: z.boolean() }) };

export function addSessionRoutes(api: Api, auth: Auth, gate: Gate): void {
  api.add({ ...SESSION, method: "get", access: "public", summary: "Whether this is the admin" }, ({ isAdmin }) => ({
    admin: isAdmin,
  }));

  api.add(
    {
      ...SESSION,
      method: "post",
      access: "anonymous-write",
      summary: "Log in",
      description: "Trades the admin token for a cookie that lasts 12 hours and works only on this server's own pages.",
      body: z.object({ token: z.string() }),
    },
    ({ body, exchange, reply }) => {
      if (!gate.checkToken(exchange, body.token.trim())) throw notAdmin("The token is wrong.");
      reply.headers["Set-Cookie"] = auth.loginCookie(exchange);
      return { admin: true };
    },
  );

  api.add({ ...SESSION, method: "delete", access: "anonymous-write", summary: "Log out" }, ({ exchange, reply }) => {
    reply.headers["Set-Cookie"] = auth.logoutCookie(exchange);
    return { admin: false };
  });
}

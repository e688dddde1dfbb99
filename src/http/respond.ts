import { hash } from "node:crypto";
import { type Exchange, isWrite } from "./context.ts";

/** What a handler may change about its answer. */
export interface Reply {
  status: number;
  headers: Record<string, string>;
}

/**
 * A cache may keep a public answer, but has to ask before each use, so that a withdrawn story goes at once.
 * The ETag is the body's hash: replicas agree on it, and it survives changes to other stories.
 */
export function respond(exchange: Exchange, body: string, { status, headers }: Reply): Response {
  const { hasToken } = exchange.var;
  if (isWrite(exchange) || status !== 200) {
    return new Response(body, { status, headers: { "Cache-Control": "no-store", ...headers } });
  }
  const tag = `"${hash("sha1", body, "base64url")}"`;
  const validators = { "Cache-Control": hasToken ? "no-store" : "no-cache", ETag: tag, ...headers };
  const isFresh = exchange.env.incoming.headers["if-none-match"]?.includes(tag);
  return new Response(isFresh ? null : body, { status: isFresh ? 304 : 200, headers: validators });
}

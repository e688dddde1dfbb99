import type { HttpBindings } from "@hono/node-server";
import type { Context } from "hono";

export interface Env {
  Bindings: HttpBindings;
  Variables: {
    /** The pattern that answered, such as `/api/v1/stories/{id}`. Logs and metrics know a request by this alone. */
    route?: string;
    /** Whether a token or a login let the request in. */
    hasToken?: boolean;
    isAdmin?: boolean;
  };
}

/** A request and its response. */
export type Exchange = Context<Env>;

export function isWrite({ req }: Exchange): boolean {
  return req.method !== "GET" && req.method !== "HEAD" && req.method !== "OPTIONS";
}

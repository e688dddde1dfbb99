import type { Hono } from "hono";
import type { z } from "zod";
import type { Trainer } from "../app/jobs/trainer.ts";
import type { Workspace } from "../app/runtime/workspace.ts";
import type { WidgetCounter } from "../app/widget/counter.ts";
import type { JsonOf } from "../core/json.ts";
import type { Site } from "../core/site.ts";
import type { Env, Exchange } from "./context.ts";
import type { Dispatcher } from "./dispatcher.ts";
import { type Access, type Gate, needsToken } from "./gate.ts";
import { Refusal } from "./problem.ts";
import { KILOBYTE, MEGABYTE, readJson, readParameters, readQuery, validate } from "./request.ts";
import { type Reply, respond } from "./respond.ts";

/** What the routes work with. */
export interface Services {
  workspace: Workspace;
  trainer: Trainer;
  counter: WidgetCounter;
  dispatcher: Dispatcher;
  /** Aborted when the server stops. */
  stopping: AbortSignal;
  /** The address by which readers reach this server, if the operator gave it. */
  publicUrl?: string;
  /** The path that readers find it below, such as "/picks", or "". */
  basePath: string;
}

/** An endpoint without its handler. Access control, input checks and the OpenAPI document are made from it. */
export interface Endpoint<Params = unknown, Query = unknown, Body = unknown, Result = unknown> {
  method: "get" | "post" | "patch" | "delete";
  /** With parameters in braces. */
  path: string;
  tag: string;
  summary: string;
  description?: string;
  access: Access;
  params?: z.ZodObject & z.ZodType<Params>;
  query?: z.ZodObject & z.ZodType<Query>;
  body?: z.ZodType<Body>;
  /** In place of `body`: the media type of a body that the handler reads itself. */
  consumes?: string;
  returns?: z.ZodType<Result>;
  /** In place of `returns`: the media type of the string that the handler gives. */
  produces?: string;
  /** Whether a request needs a body. By default it does, unless `body` takes an empty object. */
  needsBody?: boolean;
  /** 200 by default. */
  status?: number;
  /** In place of `status`, where the handler chooses: what each status means, and what comes with it. */
  answers?: Record<number, { description: string; returns: z.ZodType }>;
}

interface Call<Params, Query, Body> {
  params: Params;
  query: Query;
  body: Body;
  isAdmin: boolean;
  /** Set if the caller has a site's token. */
  site?: Site;
  reply: Reply;
  exchange: Exchange;
}

export class Api {
  readonly endpoints: Endpoint[] = [];
  readonly #app: Hono<Env>;
  readonly #gate: Gate;

  constructor(app: Hono<Env>, gate: Gate) {
    this.#app = app;
    this.#gate = gate;
  }

  add<Params, Query, Body, Result = string>(
    endpoint: Endpoint<Params, Query, Body, Result>,
    handle: (call: Call<Params, Query, Body>) => NoInfer<Result> | Promise<NoInfer<Result | JsonOf<Result>>>,
  ): void {
    const { method, path, access, params, query, body, produces, status = 200 } = endpoint;
    const contentType = produces ? `${produces}; charset=utf-8` : "application/json";
    const bodyLimit = needsToken(access) ? 4 * MEGABYTE : 64 * KILOBYTE;
    this.endpoints.push(endpoint);
    this.#app.on(method, toPattern(path), async (exchange) => {
      exchange.set("route", path);
      const { scope, site } = await this.#gate.admit(exchange, access);
      const isAdmin = scope === "admin";
      exchange.set("hasToken", scope !== "public");
      exchange.set("isAdmin", isAdmin);
      const reply = { status, headers: { "Content-Type": contentType } };
      const result = await handle({
        params: (params && validate(params, readParameters(exchange.req.param()))) as Params,
        query: (query && validate(query, readQuery(exchange))) as Query,
        body: (body && validate(body, await readJson(exchange, bodyLimit))) as Body,
        isAdmin,
        site,
        reply,
        exchange,
      });
      return respond(exchange, typeof result === "string" ? result : JSON.stringify(result), reply);
    });
  }

  /** Call it last: answers preflights, and methods that a path does not have. */
  finish(): void {
    for (const path of new Set(this.endpoints.map((endpoint) => endpoint.path))) {
      const endpoints = this.endpoints.filter((endpoint) => endpoint.path === path);
      this.#app.all(toPattern(path), (exchange) => {
        exchange.set("route", path);
        const Allow = endpoints.map(({ method }) => method.toUpperCase()).join(", ");
        if (exchange.req.method === "OPTIONS") return this.#preflight(exchange, endpoints, Allow);
        throw new Refusal(405, `This address takes ${Allow}.`, { headers: { Allow } });
      });
    }
  }

  #preflight(exchange: Exchange, endpoints: Endpoint[], Allow: string): Response {
    const wanted = exchange.req.header("Access-Control-Request-Method") ?? "";
    const endpoint = endpoints.find(({ method }) => method === wanted.toLowerCase());
    if (!endpoint || !this.#gate.share(exchange, endpoint.access)) return exchange.body(null, 204, { Allow });
    return exchange.body(null, 204, {
      "Access-Control-Allow-Methods": wanted,
      "Access-Control-Allow-Headers": "Content-Type, If-None-Match",
      "Access-Control-Max-Age": "86400",
    });
  }
}

function toPattern(path: string): string {
  return path.replace(/\{(\w+)\}/g, ":$1");
}

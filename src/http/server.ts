import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { getRequestListener } from "@hono/node-server";
import { workInServer } from "../app/jobs/in-process.ts";
import type { ScheduleOptions } from "../app/jobs/scheduler.ts";
import { Trainer } from "../app/jobs/trainer.ts";
import type { Workspace } from "../app/runtime/workspace.ts";
import { WidgetCounter } from "../app/widget/counter.ts";
import { checkIfGiven, checkRange } from "../core/check.ts";
import { BywayError, messageOf } from "../core/errors.ts";
import { webUrl } from "../core/url.ts";
import { publicCorpus } from "../recommend/public-corpus.ts";
import { createApp } from "./app.ts";
import { basePathOf, withoutBasePath } from "./base-path.ts";
import { isLoopback } from "./client.ts";
import { Dispatcher, type DispatcherOptions } from "./dispatcher.ts";
import type { GateOptions } from "./gate.ts";
import { createLog, type LogOptions } from "./observe.ts";

const DEFAULT_PORT = 4747;
/** How long requests get to finish when the server stops. */
const GRACE_MS = 10_000;
/** Longer than proxies keep an idle connection, so that none reuses one just as it is closed. */
const KEEP_ALIVE_MS = 65_000;

export interface ServerOptions extends Omit<GateOptions, "ownOrigins">, DispatcherOptions, LogOptions, ScheduleOptions {
  /** 4747 by default. 0 takes any that is free. */
  port?: number;
  /** 127.0.0.1 by default. */
  host?: string;
  /** The admin token. By default one is generated. */
  token?: string;
  /** The addresses by which readers reach the server through a proxy, with any path. The first is used in links. */
  publicUrl?: string[];
}

export interface RunningServer {
  url: string;
  token: string;
  /** Finishes the requests under way and stops the background work. The workspace stays open. */
  close(): Promise<void>;
}

export async function startServer(workspace: Workspace, options: ServerOptions = {}): Promise<RunningServer> {
  const port = checkRange("port", options.port ?? DEFAULT_PORT);
  // An unset shell variable gives "", which must mean neither every address nor no token.
  const host = options.host || "127.0.0.1";
  const token = options.token || randomBytes(24).toString("base64url");
  checkIfGiven("rate-limit", options.rateLimit);
  if (options.threads !== undefined) checkRange("server-threads", options.threads, "threads");
  const publicUrls = (options.publicUrl ?? []).map((address) => toUrl("--public-url", address));
  const basePath = basePathOf(publicUrls);
  const ownOrigins = publicUrls.map(({ origin }) => origin);
  const allowOrigin = options.allowOrigin?.map((address) => toUrl("--allow-origin", address).origin);
  const hosts = host === "localhost" || isLoopback(host) ? publicUrls.map(({ hostname }) => hostname) : null;

  const log = createLog(options);
  const stopper = new AbortController();
  const services = {
    workspace,
    trainer: new Trainer(workspace, log, stopper.signal),
    counter: new WidgetCounter(workspace),
    dispatcher: new Dispatcher(workspace, options),
    stopping: stopper.signal,
    publicUrl: publicUrls.map(({ origin, pathname }) => origin + pathname.replace(/\/+$/, "")).at(0),
    basePath,
  };
  const app = createApp(services, log, { ...options, token, hosts, allowOrigin, ownOrigins });
  const answer = getRequestListener(app.fetch);
  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS }, (request, response) => {
    if (basePath) request.url = withoutBasePath(request.url ?? "", basePath);
    return answer(request, response);
  });
  workspace.keepAnswering((message) => log.warn(message));
  // These go through every story once, which no request should have to wait for.
  const snapshot = await workspace.snapshot();
  snapshot.catalog.indexNames();
  publicCorpus(snapshot);
  const url = await listen(server, port, host);
  const background = workInServer(
    { ...options, ...services, log },
    {
      "saving counts": () => services.counter.flush(),
      "following the store": () => workspace.snapshot(),
    },
  );

  async function close(): Promise<void> {
    stopper.abort();
    await Promise.all([drain(server), background]);
    await services.dispatcher.close();
    await services.counter.flush({ wait: true });
  }
  return { url, token, close };
}

async function listen(server: Server, port: number, host: string): Promise<string> {
  await once(server.listen(port, host), "listening").catch((cause: NodeJS.ErrnoException) => {
    const fault = cause.code === "EADDRINUSE" ? "another program is using it" : messageOf(cause);
    const message = `Cannot listen on ${host}, port ${port}: ${fault}. Choose another with --port or --host.`;
    throw new BywayError("unavailable", message, { cause });
  });
  const bound = server.address() as AddressInfo;
  return `http://${bound.family === "IPv6" ? `[${bound.address}]` : bound.address}:${bound.port}`;
}

async function drain(server: Server): Promise<void> {
  // A connection that was busy at first would otherwise stay open for its next request.
  server.prependListener("request", (_, response) => response.setHeader("Connection", "close"));
  const sweep = setInterval(() => server.closeIdleConnections(), 50);
  const deadline = setTimeout(() => server.closeAllConnections(), GRACE_MS);
  await new Promise((resolve) => server.close(resolve));
  clearInterval(sweep);
  clearTimeout(deadline);
}

function toUrl(option: string, address: string): URL {
  const url = webUrl(address);
  if (url) return new URL(url);
  throw new BywayError("usage", `${option} needs a full address, such as https://example.org, not "${address}".`);
}

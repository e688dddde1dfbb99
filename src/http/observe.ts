import type { MiddlewareHandler } from "hono";
import { type Logger, pino, stdTimeFunctions } from "pino";
import { collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";
import { type Drift, measureDrift } from "../app/jobs/drift.ts";
import type { Services } from "./api.ts";
import type { Env } from "./context.ts";
import { MEGABYTE } from "./request.ts";

export interface LogOptions {
  /** "info" logs every request, and is the default. */
  logLevel?: string;
  /** Takes the lines in place of standard error. */
  logTo?: { write(line: string): void };
}

/** Lines that nobody reads are dropped: a full or closed pipe must not stop the answers. */
function standardError(): NonNullable<LogOptions["logTo"]> {
  process.stderr.on("error", () => {});
  return { write: (line) => process.stderr.writableLength < MEGABYTE && process.stderr.write(line) };
}

export function createLog({ logLevel = "info", logTo }: LogOptions): Logger {
  return pino(
    {
      level: logLevel,
      base: null,
      timestamp: stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
    },
    logTo ?? standardError(),
  );
}

export function createMetrics({ workspace, trainer }: Services): Registry {
  const registry = new Registry();
  collectDefaultMetrics({ register: registry });
  function gauge(name: string, help: string, read: () => Promise<number>): void {
    const metric: Gauge = new Gauge({
      name,
      help,
      registers: [registry],
      // The other metrics matter most when the database is down.
      collect: async () => metric.set(await read().catch(() => Number.NaN)),
    });
  }
  function driftGauge(name: string, help: string, figureOf: (drift: Drift) => number): void {
    gauge(name, help, () => measureDrift(workspace).then(figureOf));
  }
  driftGauge("byway_stories", "Public stories.", ({ stories }) => stories);
  driftGauge("byway_drifted_stories", "Stories added, edited or taken out since training.", ({ changed }) => changed);
  driftGauge("byway_model_trained_timestamp_seconds", "When the model was trained, or 0.", ({ trainedAt }) =>
    trainedAt === null ? 0 : Date.parse(trainedAt) / 1000,
  );
  gauge("byway_training", "1 while a training runs.", async () => ((await trainer.activity()).running ? 1 : 0));
  return registry;
}

/** Records each request by its route's pattern. Its path, its query and the client's address are never written. */
export function observeRequests(log: Logger, registry: Registry): MiddlewareHandler<Env> {
  const durations = new Histogram({
    name: "byway_http_request_duration_seconds",
    help: "Time taken to answer, by route.",
    labelNames: ["method", "route", "status"],
    buckets: [0.001, 0.005, 0.025, 0.1, 0.5, 2.5, 10],
    registers: [registry],
  });
  return async (exchange, next) => {
    const started = performance.now();
    await next();
    const ms = performance.now() - started;
    const request = {
      method: exchange.req.method,
      route: exchange.get("route") ?? "other",
      status: exchange.res.status,
    };
    durations.observe(request, ms / 1000);
    log.info({ ...request, ms: Math.round(ms * 10) / 10 }, "request");
  };
}

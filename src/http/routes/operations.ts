import type { Registry } from "prom-client";
import { z } from "zod";
import type { Api, Services } from "../api.ts";
import { Refusal } from "../problem.ts";

const OPERATIONS = { method: "get", tag: "Operations", access: "operations" } as const;

/**
 * The app's pages only repeat a publisher's own, and cost much to crawl. A search engine that renders the publisher's
 * pages needs the widget and its picks to see the links, and some feed readers obey this file too.
 */
const ROBOTS = `User-agent: *
Allow: /widget.js
Allow: /api/v1/related
Allow: /feeds/
Disallow: /
`;

export function addOperationRoutes(api: Api, { workspace, stopping }: Services, metrics: Registry): void {
  const ok = z.object({ status: z.literal("ok") });
  api.add({ ...OPERATIONS, path: "/healthz", summary: "Whether the process answers", returns: ok }, () => ({
    status: "ok" as const,
  }));

  api.add(
    {
      ...OPERATIONS,
      path: "/readyz",
      summary: "Whether it should get traffic",
      description: "503 if the database cannot be read or the server is stopping. An untrained server is ready.",
      returns: ok.extend({ trained: z.boolean() }),
    },
    async () => {
      if (stopping.aborted) throw new Refusal(503, "The server is stopping.");
      const snapshot = await workspace.snapshot().catch(() => null);
      if (!snapshot) throw new Refusal(503, "The database cannot be read.");
      return { status: "ok" as const, trained: snapshot.catalog.model !== null };
    },
  );

  api.add(
    { ...OPERATIONS, path: "/robots.txt", summary: "Asks crawlers to keep out", produces: "text/plain" },
    () => ROBOTS,
  );

  api.add(
    {
      ...OPERATIONS,
      path: "/metrics",
      summary: "Prometheus metrics",
      access: "metrics",
      produces: "text/plain; version=0.0.4",
    },
    () => metrics.metrics(),
  );
}

import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { serveStatic } from "@hono/node-server/serve-static";
import type { Hono } from "hono";
import { compress } from "hono/compress";
import { html } from "hono/html";
import { packageFile } from "../core/package.ts";
import type { Services } from "./api.ts";
import type { Env } from "./context.ts";
import { respond } from "./respond.ts";

/** The API's own folders, and anything with a file ending, are never pages of the app. */
const NOT_A_PAGE = /^\/(api|assets|feeds)\/|^\/[^/]*\.\w+$/;

type Addresses = Pick<Services, "basePath" | "publicUrl">;

/** Serves the built web app. It does its own routing, so each of its paths gets the one page. */
export function addWebApp(app: Hono<Env>, addresses: Addresses): void {
  app.get("*", async (exchange, next) => {
    if (NOT_A_PAGE.test(exchange.req.path)) return next();
    exchange.set("route", "app");
    const page = addressed(await readFile(packageFile("dist/web/index.html"), "utf8"), addresses);
    return respond(exchange, page, { status: 200, headers: { "Content-Type": "text/html; charset=utf-8" } });
  });
  app.get(
    "*",
    compress(),
    serveStatic({
      root: fileURLToPath(packageFile("dist/web")),
      onFound(_, exchange) {
        exchange.set("route", "assets");
        // The names of built assets change with their content.
        const isHashed = exchange.req.path.startsWith("/assets/");
        exchange.header("Cache-Control", isHashed ? "public, max-age=31536000, immutable" : "no-cache");
      },
    }),
  );
}

/** Tells the page where it is served. The build names its files relative to the root, but the page is at any depth. */
function addressed(page: string, { basePath, publicUrl = "" }: Addresses): string {
  const settings = html`<html data-base-path="${basePath}" data-public-url="${publicUrl}"`;
  return page.replace("<html", () => String(settings)).replaceAll('="./', () => String(html`="${basePath}/`));
}

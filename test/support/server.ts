import { once } from "node:events";
import { createServer } from "node:http";
import { onTestFinished } from "vitest";
import { importStories } from "../../src/app/import/import.ts";
import { train } from "../../src/app/train/train.ts";
import { startServer } from "../../src/http/server.ts";
import { openWorkspace } from "./byway.ts";
import { archive } from "./stories.ts";

/**
 * A server on loopback for the length of a test, with no background work and no threads unless the options ask for it.
 * `get`, `send` and `admin` give `{status, headers, body}`, and `logs` has the lines that it wrote.
 */
export async function serve(records = archive(), { train: trains = true, clock, data, ...options } = {}) {
  const workspace = await openWorkspace({ clock, ...(data && { data }) });
  if (records.length > 0) await importStories(workspace, [records]);
  if (records.length > 0 && trains) await train(workspace, { topics: 4 });
  const logs = [];
  const logTo = { write: (line) => logs.push(line) };
  const { url, token, close } = await startServer(workspace, {
    port: 0,
    poll: false,
    retrain: false,
    threads: 0,
    logTo,
    ...options,
  });
  onTestFinished(close);

  async function send(method, path, body, headers = {}) {
    const isRaw = body === undefined || typeof body === "string" || body instanceof Uint8Array;
    const response = await fetch(url + path, { method, headers, body: isRaw ? body : JSON.stringify(body) });
    const text = await response.text();
    const isJson = text !== "" && /[/+]json/.test(response.headers.get("Content-Type"));
    return { status: response.status, headers: response.headers, body: isJson ? JSON.parse(text) : text };
  }
  const get = (path, headers) => send("GET", path, undefined, headers);
  const admin = (method, path, body) => send(method, path, body, { Authorization: `Bearer ${token}` });
  return { url, token, close, workspace, logs, send, get, admin };
}

const TYPES = { js: "text/javascript", json: "application/json" };

/** Another origin. `pages` has the body for each path, and may be filled in later, or be a function of the path. */
export async function startSite(pages) {
  const site = createServer((request, response) => {
    const { pathname } = new URL(request.url, "http://site");
    const body = typeof pages === "function" ? pages(pathname) : pages[pathname];
    const type = TYPES[pathname.split(".").at(-1)] ?? "text/html";
    response.writeHead(body === undefined ? 404 : 200, { "Content-Type": `${type}; charset=utf-8` }).end(body);
  });
  await once(site.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    site.close();
    site.closeAllConnections();
  });
  return `http://127.0.0.1:${site.address().port}`;
}

import { Option } from "commander";
import type { Workspace } from "../../app/runtime/workspace.ts";
import type { ServerOptions } from "../../http/server.ts";
import type { BywayCommand } from "../command.ts";
import { limitHeapSlack } from "../heap.ts";
import { toNumber } from "../parse.ts";
import { stopSignal } from "../stop-signal.ts";
import type { Terminal } from "../terminal.ts";

const LAST_WORDS_MS = 2000;
const HEAP_SLACK_PERCENT = 30;

function addAllToList(text: string, list: string[] = []): string[] {
  return [...list, ...text.split(",").map((item) => item.trim())];
}

export function addServeCommand(program: BywayCommand): void {
  program
    .command("serve")
    .description("serve the web app, the API, the feeds and the widget")
    .option("--port <n>", "the port, or 0 for any free one (default: 4747)", toNumber)
    .option("--host <address>", "the address to listen on (default: 127.0.0.1)")
    .option("--public-url <url>", "the address by which readers reach it through a proxy (repeatable)", addAllToList)
    .option(
      "--trust-proxy <range>",
      "believe X-Forwarded-For from an address, a range, loopback or private",
      addAllToList,
    )
    .option("--allow-origin <url>", "let only this site's pages read the API (repeatable; default: all)", addAllToList)
    .option("--rate-limit <n>", "reads a minute for each client (default: no limit)", toNumber)
    .option("--threads <n>", "threads for costly requests, each with a copy of the corpus, or 0 (default: 1)", toNumber)
    .option("--no-poll", "do not poll the feeds")
    .option("--no-retrain", "train only on request")
    .addOption(
      new Option("--log-level <level>", "info logs every request").choices(["info", "warn", "error", "silent"]),
    )
    .workspaceAction(({ workspace, terminal }, options: ServerOptions) =>
      serveUntilStopped(workspace, terminal, options),
    );
}

/** Serves, prints the address, and returns after SIGINT or SIGTERM. A second signal ends the process at once. */
export async function serveUntilStopped(workspace: Workspace, terminal: Terminal, options: ServerOptions = {}) {
  await limitHeapSlack(HEAP_SLACK_PERCENT);
  const { startServer } = await import("../../http/server.ts");
  const ownToken = process.env.BYWAY_ADMIN_TOKEN?.trim() || undefined;
  const { url, token, close } = await startServer(workspace, { token: ownToken, ...options });
  const stopped = stopSignal();
  if (terminal.json) await terminal.line(JSON.stringify({ url, token: ownToken ? undefined : token }));
  else await terminal.line(`Byway is at ${url}${ownToken ? "" : `\nAdmin token for this run: ${token}`}`);
  await stopped;
  await close();
  // Log lines that nobody reads would keep the process alive.
  setTimeout(() => process.exit(), LAST_WORDS_MS).unref();
}

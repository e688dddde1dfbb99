import { once } from "node:events";
import type { Command } from "commander";
import type { OpenOptions, Workspace } from "../app/runtime/workspace.ts";
import type { Listener } from "../core/progress.ts";
import { ProgressBar } from "./progress.ts";
import { printable } from "./table.ts";

interface GlobalOptions {
  data?: string;
  database?: string;
  json?: boolean;
}

/** How a command talks: results to stdout, progress and warnings to stderr. */
export class Terminal {
  readonly json: boolean;
  readonly #bar = new ProgressBar();

  constructor(command: Command) {
    this.json = command.optsWithGlobals<GlobalOptions>().json ?? false;
  }

  readonly listener: Required<Listener> = {
    onProgress: (progress) => this.#bar.show(progress),
    onWarning: (message) => this.note(message),
  };

  /** Prints a result as JSON with `--json`, and otherwise as `describe` words it. */
  print<Result>(result: Result, describe: (result: Result) => string): Promise<void> {
    return this.line(this.json ? JSON.stringify(result, null, 2) : printable(describe(result)));
  }

  /** Writes a line, and waits if whoever reads the output has fallen behind. */
  async line(text: string): Promise<void> {
    this.#bar.clear();
    if (!process.stdout.write(`${text}\n`)) await once(process.stdout, "drain");
  }

  note(message: string): void {
    this.#bar.clear();
    console.error(printable(message));
  }

  close(): void {
    this.#bar.clear();
  }
}

/** `openWorkspace` falls back on the environment only for what no option names. */
export function locationOf(command: Command): OpenOptions {
  const { data, database } = command.optsWithGlobals<GlobalOptions>();
  const onWarning = (message: string) => console.error(printable(message));
  if (data !== undefined && database === undefined && process.env.BYWAY_DATABASE_URL) {
    onWarning("Using the folder that --data names. For the database in BYWAY_DATABASE_URL, leave --data out.");
  }
  return { data, database, onWarning };
}

/** Runs a command on the data that the global options name. */
export async function withWorkspace(
  command: Command,
  run: (workspace: Workspace, terminal: Terminal) => Promise<void>,
  open = async () => (await import("../app/runtime/open.ts")).openWorkspace(locationOf(command)),
): Promise<void> {
  const workspace = await open();
  const terminal = new Terminal(command);
  try {
    await run(workspace, terminal);
  } finally {
    terminal.close();
    await workspace.close();
  }
}

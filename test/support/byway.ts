import { execFile } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { Workspace } from "../../src/app/runtime/workspace.ts";
import { Byway } from "../../src/index.ts";
import { CLI } from "./running.ts";
import { archive } from "./stories.ts";

/** A folder that goes when the test ends. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), "byway-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function writeLines(name, records, folder = scratch()) {
  const path = join(folder, name);
  writeFileSync(
    path,
    records.map((record) => (typeof record === "string" ? record : JSON.stringify(record))).join("\n"),
  );
  return path;
}

export async function openWorkspace(options = {}) {
  const workspace = await Workspace.open({ data: scratch(), ...options });
  onTestFinished(() => workspace.close());
  return workspace;
}

export async function openByway(options = {}) {
  const byway = await Byway.open({ data: scratch(), ...options });
  onTestFinished(() => byway.close());
  return byway;
}

export async function trainedByway(records = archive(), options = {}) {
  const byway = await openByway(options);
  await byway.import(records);
  await byway.train({ topics: 4 });
  return byway;
}

/** Runs the built command line on a data folder. */
export function runCli(data, args, input = "", database = "") {
  return new Promise((resolve) => {
    const env = { ...process.env, BYWAY_DATA: data, BYWAY_DATABASE_URL: database };
    const child = execFile(process.execPath, [CLI, ...args], { env, maxBuffer: 2 ** 28 }, (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, stdout, stderr }),
    );
    child.stdin.end(input);
  });
}

export const idsOf = (stories) => stories.map(({ externalId }) => externalId);

import { expect, onTestFinished } from "vitest";
import { importStories } from "../../src/app/import/import.ts";
import { train } from "../../src/app/train/train.ts";
import { publishModel, readWholeModel } from "../../src/store/models.ts";
import { openWorkspace } from "../support/byway.ts";
import { Running, request } from "../support/running.ts";
import { archive, BEATS, prose, story } from "../support/stories.ts";

const TOWNS = ["Bandung", "Nairobi", "Lisbon", "Valparaíso", "Hobart"];

/** Invented stories that are the same on every call. */
export function manyStories(count, prefix = "story") {
  const beats = Object.keys(BEATS);
  return Array.from({ length: count }, (_, n) => {
    const body = prose([beats[n % 4], beats[n % 3]], prefix.length * 100_000 + n);
    return story(`${prefix}-${n}`, [], { source: prefix, text: `The news is from ${TOWNS[n % 5]}. ${body}` });
  });
}

export async function trainedAt(location, records = archive()) {
  const workspace = await openWorkspace(location);
  await importStories(workspace, [records], { threads: 1 });
  await train(workspace, { topics: 4, threads: 1 });
  return workspace;
}

/** Publishes the model again, with enough padding that a server loads it in the background. */
export async function publishLargeModel({ store }) {
  const { model } = await readWholeModel(store.db);
  const large = { ...model, nextTopicId: model.nextTopicId + 1, padding: new Uint8Array(9 * 2 ** 20) };
  await store.change((db, version) => publishModel(db, version, large, new Date()));
}

/** Ends the process with the test. */
export function owned(running) {
  onTestFinished(() => running.stop("SIGKILL"));
  return running;
}

export const start = (location, ...args) => owned(Running.byway(location, ...args));

export const run = (location, ...args) => start(location, ...args).ended;

/** What a command that must succeed prints with --json. */
export async function json(location, ...args) {
  const { status, stdout, stderr } = await run(location, "--json", ...args);
  expect(status, stderr).toBe(0);
  return JSON.parse(stdout);
}

export async function startReplica(location, ...args) {
  const server = start(location, "serve", "--port", "0", ...args);
  const url = await server.url();
  return Object.assign(server, { ask: (method, path, body) => request(url, method, path, body), address: url });
}

export async function startWorker(location, ...args) {
  const worker = start(location, "worker", ...args);
  await worker.printed(/worker ready/);
  return worker;
}

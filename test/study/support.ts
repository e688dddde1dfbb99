import { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { importStories } from "../../src/app/import/import.ts";
import { createStudy } from "../../src/app/study/create.ts";
import { exportStudy, importRatings } from "../../src/app/study/exchange.ts";
import { train } from "../../src/app/train/train.ts";
import { RANKER_NAMES } from "../../src/recommend/rankers/rankers.ts";
import { saveRatings, saveStudy } from "../../src/store/studies.ts";
import { openWorkspace } from "../support/byway.ts";
import { archive } from "../support/stories.ts";
import { contrary, madeUpStudy, simulateRaters } from "./simulation.ts";

/** Whatever would tell a rater who picked a story. */
export const TRACES = new RegExp(
  [...RANKER_NAMES, "nearest", "hierarchy", 'unusual"', "rank", "similarity", "why", "score", "distance"].join("|"),
);

export async function trainedWorkspace(records = archive(), options = {}, location = {}) {
  const workspace = await openWorkspace(location);
  await importStories(workspace, [records], options);
  await train(workspace, { topics: 4 });
  return workspace;
}

export async function exported(workspace, name, options = {}) {
  return text(await exportStudy(workspace, name, options));
}

export function parseLines(lines) {
  return lines.split("\n").flatMap((line) => (line ? [JSON.parse(line)] : []));
}

export async function sheetOf(workspace, name, options = {}) {
  return parseLines(await exported(workspace, name, options));
}

/** Imports a file's text or bytes, or records as JSON Lines. */
export function send(workspace, name, content, options = {}) {
  const file = Array.isArray(content) ? content.map((record) => JSON.stringify(record)).join("\n") : content;
  return importRatings(workspace, name, Readable.from([Buffer.from(file)]), options);
}

export async function smallStudy(records = archive(4)) {
  const workspace = await trainedWorkspace(records);
  await createStudy(workspace, "s", { sources: 2, rankers: ["cosine"] });
  const items = (await sheetOf(workspace, "s")).map(({ item }) => item);
  const saved = () => sheetOf(workspace, "s", { ratings: true });
  return { workspace, items, saved, send: (content, options) => send(workspace, "s", content, options) };
}

/** A study whose ratings are so unlike the defaults that what is learned from them is adopted. */
export async function saveTeachingStudy({ store }, name, seed) {
  const study = { ...madeUpStudy(seed, { sources: 30 }), name, token: name };
  await saveStudy(store.db, study, []);
  await saveRatings(store.db, name, simulateRaters(study, seed, { effect: contrary }));
}

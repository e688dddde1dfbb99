// Times `nearby` on a trained archive, for its most covered towns: at first, warm, and after one more story.
// It adds that story to a copy. Usage: tsx bench/nearby.ts DATA
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { median } from "simple-statistics";
import { importStories } from "../src/app/import/import.ts";
import { mapOfStories } from "../src/app/places/map.ts";
import { nearby } from "../src/app/places/nearby.ts";
import { Workspace } from "../src/app/runtime/workspace.ts";
import { STRATEGY_NAMES } from "../src/recommend/places/strategies/strategies.ts";

const TOWNS = 20;
const ROUNDS = 5;

async function time(work: () => Promise<unknown>): Promise<number> {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

function report(what: string, milliseconds: number): void {
  console.log(`${what.padEnd(32)}${milliseconds.toFixed(1).padStart(9)} ms`);
}

const [original] = process.argv.slice(2);
if (!original) throw new Error("Usage: tsx bench/nearby.ts DATA");
const data = mkdtempSync(join(tmpdir(), "byway-nearby-"));
cpSync(original, data, { recursive: true });

const scout = await Workspace.open({ data });
const towns = (await mapOfStories(scout)).places.filter(({ kind }) => kind === "city").slice(0, TOWNS);
await scout.close();

const workspace = await Workspace.open({ data });
const [largest] = towns;
report("first, with loading the corpus", await time(() => nearby(workspace, largest.id)));
for (const strategy of STRATEGY_NAMES) {
  const times: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    for (const { id } of towns) times.push(await time(() => nearby(workspace, id, { strategy })));
  }
  report(`${strategy}, median`, median(times));
}
const text = `A choir sang in ${largest.label} on Monday.`;
await importStories(workspace, [[{ title: `Choir sings in ${largest.name}`, text, source: "bench" }]]);
report("after one new story", await time(() => nearby(workspace, largest.id)));
await workspace.close();
rmSync(data, { recursive: true });

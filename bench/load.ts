// Loads a `byway serve` of its own over loopback, and prints each of the server's targets as a ratio.
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Command } from "commander";
import type { Story } from "../src/core/story.ts";
import { seededRandom, shuffled } from "../src/math/random.ts";
import { Running } from "../test/support/running.ts";
import { PARTS, type Ratio, type Setup } from "./load/parts.ts";

const program = new Command("bench:load")
  .argument("[corpus...]", "files to import and train on")
  .option("--data <folder>", "a trained data folder instead, which is copied and left as it is")
  .option("--only <parts>", "which parts to run", Object.keys(PARTS).join())
  .option("--seconds <n>", "the length of each measurement", Number, 20)
  .option("--stories <n>", "the most stories that readers ask for", Number, 20_000)
  .option("--connections <n>", "readers at once", Number, 16)
  .parse();
const options = program.opts();
const only: string[] = options.only.split(",");
if (!options.data && program.args.length === 0) program.error("Give a corpus, or --data FOLDER.");
if (!only.every((name) => name in PARTS)) program.error(`The parts are ${Object.keys(PARTS).join(", ")}.`);

async function byway(data: string, ...args: string[]): Promise<string> {
  const { status, stdout, stderr } = await Running.byway({ data }, ...args).ended;
  if (status !== 0) throw new Error(stderr);
  return stdout;
}

/** Whether every target was met and every request answered. */
async function run(url: string, data: string, all: Story[]): Promise<boolean> {
  const random = seededRandom(1);
  const stories = shuffled(all, random).slice(0, options.stories);
  const setup: Setup = {
    url,
    data,
    stories,
    seconds: options.seconds,
    connections: options.connections,
    random,
    rows: {},
  };
  const ratios: Ratio[] = [];
  for (const [name, part] of Object.entries(PARTS)) {
    const ratio = only.includes(name) && (await part(setup));
    if (ratio) ratios.push(ratio);
  }
  console.log(`${all.length} stories, of which readers ask for ${stories.length}.`);
  console.table(setup.rows);
  const isMet = ({ ratio, least = 0, most = ratio }: Ratio) => ratio >= least && ratio <= most;
  for (const one of ratios) {
    const target = one.least ? `at least ${one.least}` : `at most ${one.most}`;
    console.log(`${one.work}: ${one.ratio.toFixed(2)} (${target}${isMet(one) ? "" : ", missed"})`);
  }
  const isAnswered = Object.entries(setup.rows).every(
    ([name, { failed, shed }]) => failed === 0 && (shed === 0 || name.includes("clients on costly")),
  );
  return isAnswered && ratios.every(isMet);
}

const data = mkdtempSync(join(tmpdir(), "byway-load-"));
let server: Running | undefined;
// Without its server the run fails, and tidies up below.
for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => server?.stop());
try {
  if (options.data) cpSync(options.data, data, { recursive: true });
  else for (const command of [["import", ...program.args], ["train"]]) await byway(data, ...command);
  const stories = JSON.parse(await byway(data, "list", "--json"));
  server = Running.byway({ data }, "serve", "--port", "0", "--no-poll", "--no-retrain");
  const url = await server.url();
  // It logs every request, as it does by default, and the lines are dropped.
  server.child.stderr.removeAllListeners("data").resume();
  if (!(await run(url, data, stories))) process.exitCode = 1;
} finally {
  await server?.stop();
  rmSync(data, { recursive: true });
}

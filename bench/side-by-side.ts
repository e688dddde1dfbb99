// Runs Byway and its peers on the same data, one after the other, and prints each figure as a ratio.
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { Command } from "commander";
import { table } from "../src/cli/table.ts";
import { checkChoice } from "../src/core/check.ts";
import { compareImport, compareStartUp, compareThreads } from "./suite/archive.ts";
import type { Comparison, Setup } from "./suite/comparison.ts";
import { compareLda } from "./suite/lda.ts";
import { compareScale, compareSearch } from "./suite/scale.ts";

const PARTS = {
  lda: compareLda,
  import: compareImport,
  threads: compareThreads,
  start: compareStartUp,
  scale: compareScale,
  search: compareSearch,
};
const PART_NAMES = Object.keys(PARTS) as (keyof typeof PARTS)[];

const options = new Command("bench")
  .requiredOption("--corpus <file>", "JSON Lines of real stories")
  .requiredOption("--lda-train <file>", "token file to train on")
  .requiredOption("--lda-test <file>", "token file to score")
  .option("--python <path>", "a Python with gensim, scikit-learn and SciPy", "python3")
  .option("--only <parts>", `some of ${PART_NAMES.join(",")}`, PART_NAMES.join(","))
  .option("--small <stories>", "size of the smaller synthetic corpus", Number, 20_000)
  .option("--large <stories>", "size of the larger one", Number, 209_467)
  .option("--work <folder>", "keep what is built here, and use it again in the next run")
  .parse()
  .opts<Omit<Setup, "work"> & { only: string; work?: string }>();

function toRow({ work, ours, theirs, unit, target }: Comparison): string[] {
  const figures = [ours, theirs].map((figure) => `${Number(figure.toPrecision(4))} ${unit}`);
  return [work, ...figures, (ours / theirs).toFixed(2), target.toFixed(2), ours / theirs <= target ? "met" : "MISSED"];
}

const parts = options.only.split(",").map((name) => PARTS[checkChoice("part", name, PART_NAMES)]);
const work = options.work ?? mkdtempSync(join(tmpdir(), "byway-bench-"));
mkdirSync(work, { recursive: true });
try {
  const rows = parts.flatMap((compare) => compare({ ...options, work })).map(toRow);
  console.log(`Node.js ${process.version} on ${cpus().length} cores of ${cpus()[0].model}\n`);
  console.log(table(["WORK", "BYWAY", "AGAINST", "RATIO", "AT MOST", "TARGET"], rows));
} finally {
  if (options.work === undefined) rmSync(work, { recursive: true });
}

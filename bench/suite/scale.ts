import { existsSync, mkdirSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { quantile } from "simple-statistics";
import { trainedArchive } from "./archive.ts";
import type { Comparison, Setup } from "./comparison.ts";
import { pathOf, runByway, runNode, runPeer } from "./processes.ts";

interface Searches {
  milliseconds: number[];
  candidates: number[][];
}

const THRESHOLD = "0.2";

export function compareScale(setup: Setup): Comparison[] {
  const [small, large] = [build(setup, setup.small), build(setup, setup.large)];
  const growth = setup.large / setup.small;
  return [
    {
      work: `Import and training, ${growth.toFixed(1)} times the stories`,
      ours: large.seconds,
      theirs: small.seconds,
      unit: "s",
      target: 12,
    },
    { work: "Their peak memory against the budget", ours: large.peakGiB, theirs: 4, unit: "GiB", target: 1 },
  ];
}

export function compareSearch(setup: Setup): Comparison[] {
  const data = join(setup.work, `synthetic-${setup.large}`);
  if (!existsSync(data)) build(setup, setup.large);
  const matrix = join(setup.work, "matrix");
  mkdirSync(matrix, { recursive: true });
  // The runs alternate, since a machine's speed drifts.
  const rounds = ["1", "2", "3"].map((seed) => {
    const { stdout, peakGiB } = runNode(pathOf("bench/suite/answer.js"), data, matrix, THRESHOLD, seed);
    const ours: Searches & { searchMilliseconds: number[] } = JSON.parse(stdout);
    const theirs = runPeer<Searches>(setup.python, "scipy_search.py", matrix, THRESHOLD);
    if (JSON.stringify(ours.candidates) !== JSON.stringify(theirs.candidates)) {
      throw new Error("Byway's index and SciPy's brute force found different candidates.");
    }
    return { ours, theirs, peakGiB };
  });
  const peakGiB = Math.max(...rounds.map((round) => round.peakGiB));
  const answers = rounds.flatMap(({ ours }) => ours.milliseconds);
  const searches = rounds.flatMap(({ ours }) => ours.searchMilliseconds);
  const scipy = rounds.flatMap(({ theirs }) => theirs.milliseconds);
  const at = (work: string, times: number[], share: number) => {
    return { work, ours: quantile(times, share), theirs: quantile(scipy, share), unit: "ms", target: 0.5 };
  };
  return [
    at("Uncached related against SciPy, median", answers, 0.5),
    at("Uncached related against SciPy, 95th percentile", answers, 0.95),
    at("All candidates against SciPy, median", searches, 0.5),
    at("All candidates against SciPy, 95th percentile", searches, 0.95),
    { work: "Memory in answering against the budget", ours: peakGiB, theirs: 2, unit: "GiB", target: 1 },
  ];
}

function build(setup: Setup, stories: number): { seconds: number; peakGiB: number } {
  const data = join(setup.work, `synthetic-${stories}`);
  const file = `${data}.jsonl`;
  rmSync(data, { recursive: true, force: true });
  runNode("--import", "tsx", pathOf("bench/synthesise.ts"), trainedArchive(setup), String(stories), file);
  const runs = [runByway(data, "import", file), runByway(data, "train", "--topics", "100")];
  const megabytes = Math.round(statSync(file).size / 1e6);
  rmSync(file);
  const [imported, trained] = runs.map(({ seconds, peakGiB }) => `${seconds.toFixed(0)} s, ${peakGiB.toFixed(2)} GiB`);
  console.error(`${stories} synthetic stories (${megabytes} MB): import ${imported}; training ${trained}`);
  return { seconds: runs[0].seconds + runs[1].seconds, peakGiB: Math.max(runs[0].peakGiB, runs[1].peakGiB) };
}

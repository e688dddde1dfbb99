import { availableParallelism } from "node:os";
import { median } from "simple-statistics";
import type { Comparison, Setup } from "./comparison.ts";
import { pathOf, runNode, runPeer } from "./processes.ts";

const TARGET_PERPLEXITY = 2790;
const ROUNDS = 9;

/** Byway's times are medians, of runs on one thread and on two in turns. */
export function compareLda(setup: Setup): Comparison[] {
  const rounds = Array.from({ length: ROUNDS }, () => runRound(setup));
  const one = median(rounds.map((round) => round.one.seconds));
  const two = median(rounds.map((round) => round.two.seconds));
  const { perplexity } = rounds[0].two;
  const gensim = runPeer<{ seconds: number }>(setup.python, "gensim_lda.py", setup.ldaTrain, "100");
  return [
    { work: "LDA against gensim's two passes", ours: two, theirs: gensim.seconds, unit: "s", target: 0.25 },
    { work: "LDA perplexity against the target", ours: perplexity, theirs: TARGET_PERPLEXITY, unit: "", target: 1 },
    { work: "LDA on two threads against one", ours: two, theirs: one, unit: "s", target: 1 / 1.6 },
  ];
}

/** A host moves a virtual machine's cores, and what a second thread gains depends on how far apart they are. */
function runRound(setup: Setup) {
  const one = train(setup, 1);
  const before = handover();
  const two = train(setup, 2);
  const times = `${one.seconds.toFixed(2)} s on one thread, ${two.seconds.toFixed(2)} s on two`;
  console.error(`LDA: ${times}; between cores ${before} ns before and ${handover()} ns after`);
  return { one, two };
}

function train({ ldaTrain, ldaTest }: Setup, threads: number): { seconds: number; perplexity: number } {
  const args = ["--train", ldaTrain, "--test", ldaTest, "--threads", String(threads)];
  return JSON.parse(runNode("--import", "tsx", pathOf("bench/lda.ts"), ...args).stdout);
}

/** On one core, each turn would wait for the scheduler. */
function handover(): number {
  return availableParallelism() > 1 ? Number(runNode(pathOf("bench/suite/handover.js")).stdout) : Number.NaN;
}

import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { median } from "simple-statistics";
import type { Comparison, Setup } from "./comparison.ts";
import { pathOf, run, runByway, runPeer } from "./processes.ts";

export function compareImport({ python, corpus, work }: Setup): Comparison[] {
  const data = join(work, "import");
  const ours = runByway(data, "import", corpus, "--no-places").seconds;
  rmSync(data, { recursive: true });
  const theirs = runPeer<{ seconds: number }>(python, "sklearn_tfidf.py", corpus).seconds;
  return [{ work: "Import against TfidfVectorizer", ours, theirs, unit: "s", target: 3 }];
}

/** All of `byway train`, of which LDA is a fifth. */
export function compareThreads(setup: Setup): Comparison[] {
  const data = trainedArchive(setup);
  const rounds = [1, 2, 3].map(() => ["1", "2"].map((count) => runByway(data, "train", "--threads", count).seconds));
  const [theirs, ours] = [0, 1].map((at) => median(rounds.map((round) => round[at])));
  return [{ work: "All of training on two threads against one", ours, theirs, unit: "s", target: 1 / 1.6 }];
}

export function compareStartUp(setup: Setup): Comparison[] {
  const data = trainedArchive(setup);
  const ids: string[] = JSON.parse(runByway(data, "list", "--limit", "15").stdout).map(({ id }: { id: string }) => id);
  // Loading extra certificates would slow both programs alike, and so make the ratio look better.
  const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };
  const time = (args: string[]) => 1000 * run(process.execPath, args, env).seconds;
  const ours = median(ids.map((id) => time([pathOf("dist/bin/byway.js"), "--data", data, "related", id])));
  const theirs = median(ids.map(() => time(["-e", "0"])));
  return [{ work: "One-off related against node -e 0", ours, theirs, unit: "ms", target: 15 }];
}

/** The real corpus, imported and trained once for the whole run. */
export function trainedArchive({ corpus, work }: Setup): string {
  const data = join(work, "archive");
  if (!existsSync(data)) {
    runByway(data, "import", corpus);
    runByway(data, "train");
  }
  return data;
}

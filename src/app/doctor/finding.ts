import type { Workspace } from "../runtime/workspace.ts";

const MOST_EXAMPLES = 5;

/** A "note" is worth knowing, a "warning" makes picks worse, and a "problem" stops them or puts data at risk. */
export type Level = "ok" | "note" | "warning" | "problem";

export interface Observation {
  level: Level;
  summary: string;
  /** What to do. Null only where all is well. */
  action: string | null;
  examples: string[];
}

export type Check = (workspace: Workspace) => AsyncIterable<Observation>;

export function ok(summary: string): Observation {
  return { level: "ok", summary, action: null, examples: [] };
}

export function found(level: Exclude<Level, "ok">, summary: string, action: string, all: string[] = []): Observation {
  return { level, summary, action, examples: all.slice(0, MOST_EXAMPLES) };
}

export function inMebibytes(bytes: number): string {
  return `${(bytes / 2 ** 20).toLocaleString("en", { maximumFractionDigits: 1 })} MiB`;
}

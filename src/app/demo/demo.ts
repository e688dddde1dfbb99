import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { packageFile } from "../../core/package.ts";
import type { Listener } from "../../core/progress.ts";
import { importStories } from "../import/import.ts";
import { type Nearby, nearby } from "../places/nearby.ts";
import { type Related, related } from "../related/related.ts";
import { openWorkspace } from "../runtime/open.ts";
import { defaultDataFolder, type Workspace } from "../runtime/workspace.ts";
import { train } from "../train/train.ts";

export interface Demo {
  invented: true;
  data: string;
  stories: number;
  related: Related;
  nearby: Nearby;
}

/** A workspace of the demo's own below the data folder, so that invented stories never mix with real ones. */
export function openDemo(data = defaultDataFolder()): Promise<Workspace> {
  return openWorkspace({ data: join(data, "demo") });
}

/** Loads the built-in sample, trains, and picks for one story and one place. */
export async function runDemo(workspace: Workspace, listener: Listener): Promise<Demo> {
  const folder = fileURLToPath(packageFile("sample"));
  const files = (await readdir(folder)).filter((name) => name.endsWith(".jsonl")).map((name) => join(folder, name));
  await importStories(workspace, files, { ...listener, sync: true, yes: true });
  const { stories } = await train(workspace, listener);
  return {
    invented: true,
    data: workspace.location.data,
    stories,
    related: await related(workspace, "bandung-railway-signals"),
    nearby: await nearby(workspace, "Bandung"),
  };
}

import type { Workspace } from "../runtime/workspace.ts";
import { importStories } from "./import.ts";
import type { ImportOptions } from "./import-inputs.ts";

/** Imports one record. `id` is its story's, if it has one. */
export async function pushRecord(workspace: Workspace, record: object, given: ImportOptions) {
  const { toEntry } = await import("../../ingest/record.ts");
  const [ids, warnings]: string[][] = [[], []];
  const options = { ...given, leaveBacklog: true, onWarning: (message: string) => warnings.push(message) };
  const entry = toEntry(record, "the body", options);
  if (entry.kind === "broken") return { fault: entry.detail };
  const report = await importStories(workspace, [[record]], { ...options, onStory: (id) => ids.push(id) });
  return { report, warnings, id: ids.at(0) };
}

import { type OpenOptions, Workspace } from "./workspace.ts";

/** Opens a workspace that trains again by itself if it finds its model damaged. */
export function openWorkspace(options?: OpenOptions): Promise<Workspace> {
  return Workspace.open(options, async (workspace, onWarning) => {
    const { JOBS } = await import("../jobs/jobs.ts");
    return JOBS.train.run(workspace, {}, { onWarning });
  });
}

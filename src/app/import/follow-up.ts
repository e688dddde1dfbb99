import type { Listener } from "../../core/progress.ts";
import { analyseStories } from "../analyse/analyse.ts";
import { locateStories } from "../analyse/locate.ts";
import type { Workspace } from "../runtime/workspace.ts";

export interface FollowUpOptions extends Listener {
  /** Only store the stories, and leave their analysis to workers or the next training. */
  defer?: boolean;
  /** False leaves finding places to the next import or training. */
  places?: boolean;
  threads?: number;
}

/** What an import or a poll does once its stories are stored: for these stories, or by default for all that need it. */
export async function followUp(workspace: Workspace, options: FollowUpOptions, ids?: string[]): Promise<void> {
  if (options.defer) return;
  await analyseStories(workspace, { ...options, ids });
  if (options.places !== false) await locateStories(workspace, { ...options, ids, relocate: true });
}

import type { Workspace } from "../app/runtime/workspace.ts";
import { publicStoryNamed } from "../app/stories/find-story.ts";
import { BywayError } from "../core/errors.ts";
import { Refusal } from "./problem.ts";

/** Answers a question about a story so that the public cannot tell a hidden story from an unknown id. */
export async function aboutPublicStory<Answer>(workspace: Workspace, name: string, ask: () => Promise<Answer>) {
  try {
    return await ask();
  } catch (error) {
    const isNotFound = error instanceof BywayError && error.kind === "not-found";
    if (!isNotFound || publicStoryNamed(await workspace.snapshot(), name)) throw error;
    throw new Refusal(404, "There is no such story.", { field: "story" });
  }
}

import { BywayError } from "../../core/errors.ts";
import { findStories, setWithdrawal } from "../../store/stories.ts";
import type { Workspace } from "../runtime/workspace.ts";
import { findStory } from "../stories/find-story.ts";
import { explainHidden, type Hiding } from "./hidden.ts";
import { eraseTraces, purgeStory } from "./purge.ts";

export interface WithdrawOptions {
  /** Let a withdrawn story back in. A purged one returns with the next import that has it. */
  undo?: boolean;
  /** Also erase its words. */
  purge?: boolean;
  /** Only tell which story the name stands for, and how it stands now. */
  dryRun?: boolean;
}

export interface Withdrawal {
  id: string;
  /** Its headline, as it was before any purge. */
  title: string;
  withdrawn: boolean;
  purged: boolean;
  /** Why it is not public now, and how to bring it back. Null if it is public. */
  hidden: Hiding | null;
  /** After a purge: where its words may still be. */
  remains?: string;
}

/** Takes a story out of every result at once, for good: a later import does not bring it back. */
export async function withdraw(workspace: Workspace, name: string, options: WithdrawOptions = {}): Promise<Withdrawal> {
  const { undo = false, purge = false, dryRun = false } = options;
  if (undo && purge) throw new BywayError("usage", "--undo and --purge exclude each other. Give one of them.");
  const { id, title } = findStory(await workspace.snapshot(), name);
  const before = await standingOf(workspace, id);
  if (dryRun) return { title, ...before };
  if (undo && !before.withdrawn && before.hidden) {
    const { why, remedy } = before.hidden;
    throw new BywayError("not-ready", `"${title || id}" was not withdrawn by an editor. ${why} ${remedy}`);
  }

  const changed = await workspace.store.change(async (db, revision) => {
    const [named] = await findStories(db, "id", [id]);
    // An import may have merged it into another story just now.
    const [row] = named.mergedInto ? await findStories(db, "id", [named.mergedInto]) : [named];
    if (purge) await purgeStory(db, revision, row.id);
    else await setWithdrawal(db, revision, row.id, undo ? null : (row.withdrawal ?? "withdrawn"));
    return row.id;
  });
  const remains = purge ? await eraseTraces(workspace) : undefined;
  if (remains === null) {
    throw new BywayError(
      "unavailable",
      `"${title || id}" is withdrawn, but its text is still on disk, because another process is reading the database. ` +
        `When that has finished, purge ${changed} again.`,
    );
  }
  return { title, ...(await standingOf(workspace, changed)), ...(remains && { remains }) };
}

async function standingOf(workspace: Workspace, id: string): Promise<Omit<Withdrawal, "title">> {
  const snapshot = await workspace.snapshot();
  const [row] = await findStories(workspace.store.db, "id", [id]);
  const hidden = explainHidden(findStory(snapshot, id), row, snapshot);
  return { id, withdrawn: row.withdrawal !== null, purged: row.withdrawal === "purged", hidden };
}

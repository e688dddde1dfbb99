import { BywayError } from "../core/errors.ts";
import { purgeStory, reinstateStory, withdrawStory } from "../store/stories.ts";
import { findWithTwins } from "./find-story.ts";
import type { Workspace } from "./workspace.ts";

export interface WithdrawOptions {
  /** Let a withdrawn story back in. A purged one returns with the next import that has it. */
  undo?: boolean;
  /** Also erase its text. */
  purge?: boolean;
}

export interface Withdrawal {
  id: string;
  withdrawn: boolean;
  purged: boolean;
}

/** Takes a story out of every result at once, for good: a later import does not bring it back. */
export async function withdraw(workspace: Workspace, name: string, options: WithdrawOptions = {}): Promise<Withdrawal> {
  const { undo = false, purge = false } = options;
  if (undo && purge) throw new BywayError("usage", "--undo and --purge exclude each other. Give one of them.");
  const cards = findWithTwins(await workspace.snapshot(), name);
  const change = undo ? reinstateStory : purge ? purgeStory : withdrawStory;
  await workspace.store.change(async (db, revision) => {
    for (const { id } of cards) await change(db, revision, id);
  });
  if (purge) await workspace.store.scrub();
  return { id: cards[0].id, withdrawn: !undo, purged: purge };
}

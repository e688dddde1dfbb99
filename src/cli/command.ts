import { Command } from "commander";
import type { Workspace } from "../app/runtime/workspace.ts";
import { type Terminal, withWorkspace } from "./terminal.ts";

export class BywayCommand extends Command {
  override createCommand(name?: string): BywayCommand {
    return new BywayCommand(name);
  }

  /** As `action`, with the data opened first and closed afterwards. The arguments and options follow the context. */
  workspaceAction<Args extends unknown[]>(
    run: (context: { workspace: Workspace; terminal: Terminal }, ...args: Args) => Promise<void>,
  ): this {
    return this.action((...args) =>
      withWorkspace(this, (workspace, terminal) => run({ workspace, terminal }, ...(args as Args))),
    );
  }
}

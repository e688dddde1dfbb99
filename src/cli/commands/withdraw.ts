import type { Command } from "commander";
import type { WithdrawOptions } from "../../app/withdraw.ts";
import { withWorkspace } from "../terminal.ts";

export function addWithdrawCommand(program: Command): void {
  program
    .command("withdraw")
    .description("take a story out of every result, for good")
    .argument("<story>", "Byway's id, the story's URL, or its own id")
    .option("--undo", "let it back in")
    .option("--purge", "also erase its text")
    .action((story: string, options: WithdrawOptions, command: Command) =>
      withWorkspace(command, async (workspace, terminal) => {
        const { withdraw } = await import("../../app/withdraw.ts");
        await terminal.print(await withdraw(workspace, story, options), ({ id, withdrawn, purged }) => {
          if (!withdrawn)
            return `${id} is no longer withdrawn. If it was purged or its source took it down, import it again.`;
          return purged
            ? `Withdrew ${id} and erased its text.`
            : `Withdrew ${id}. To undo: byway withdraw ${id} --undo`;
        });
      }),
    );
}

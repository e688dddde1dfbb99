import { createInterface } from "node:readline/promises";
import type { Withdrawal, WithdrawOptions } from "../../app/takedown/withdraw.ts";
import type { BywayCommand } from "../command.ts";
import { printable } from "../table.ts";

export function addWithdrawCommand(program: BywayCommand): void {
  program
    .command("withdraw")
    .description("take a story out of every result, for good")
    .argument("<story>", "Byway's id, the story's URL, or its own id")
    .option("--undo", "let it back in")
    .option("--purge", "also erase its text")
    .option("--dry-run", "name the story, and change nothing")
    .option("--yes", "do not ask first, as it otherwise does in a terminal")
    .workspaceAction(async ({ workspace, terminal }, name: string, options: WithdrawOptions & { yes?: boolean }) => {
      const { withdraw } = await import("../../app/takedown/withdraw.ts");
      const found = await withdraw(workspace, name, { ...options, dryRun: true });
      if (options.dryRun)
        return terminal.print(found, () => `${nameOf(found)}: ${found.hidden?.why ?? "It is public."}`);
      const mustAsk = !options.undo && !options.yes && process.stdin.isTTY && process.stderr.isTTY;
      if (mustAsk && !(await confirms(`${options.purge ? "Erase" : "Withdraw"} ${nameOf(found)}?`))) {
        return terminal.note("Nothing was changed.");
      }
      await terminal.print(await withdraw(workspace, found.id, options), describeWithdrawal);
    });
}

async function confirms(question: string): Promise<boolean> {
  const lines = createInterface({ input: process.stdin, output: process.stderr });
  const answer = await lines.question(`${printable(question)} [y/N] `).finally(() => lines.close());
  return /^y(es)?$/i.test(answer.trim());
}

function describeWithdrawal(story: Withdrawal): string {
  const { id, withdrawn, hidden, remains } = story;
  if (remains) return `Withdrew ${nameOf(story)} and erased its text. ${remains}`;
  if (withdrawn) return `Withdrew ${nameOf(story)}. To undo: byway withdraw ${id} --undo`;
  if (!hidden) return `${nameOf(story)} is public.`;
  return `${nameOf(story)} is no longer withdrawn, but it is still hidden. ${hidden.why} ${hidden.remedy}`;
}

function nameOf({ id, title }: Withdrawal): string {
  return title ? `"${title}" (${id})` : id;
}

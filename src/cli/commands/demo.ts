import type { Command } from "commander";
import type { Demo } from "../../app/demo/demo.ts";
import type { Workspace } from "../../app/runtime/workspace.ts";
import { counted } from "../../core/count.ts";
import { toNumber } from "../parse.ts";
import { describeNearby } from "../place-views.ts";
import { locationOf, type Terminal, withWorkspace } from "../terminal.ts";
import { paragraphs } from "../views.ts";
import { describeRelated } from "./related.ts";
import { serveUntilStopped } from "./serve.ts";

export function addDemoCommand(program: Command): void {
  program
    .command("demo")
    .description("try Byway on a built-in sample of invented stories")
    .option("--no-serve", "stop before serving the web app")
    .option("--port <n>", "the web app's port (default: 4747)", toNumber)
    .action(async (options: { serve: boolean; port?: number }, command: Command) => {
      const { openDemo, runDemo } = await import("../../app/demo/demo.ts");
      const run = async (workspace: Workspace, terminal: Terminal) => {
        await terminal.print(await runDemo(workspace, terminal.listener), describeDemo);
        if (options.serve) await serveUntilStopped(workspace, terminal, { port: options.port, logLevel: "warn" });
      };
      await withWorkspace(command, run, () => openDemo(locationOf(command).data));
    });
}

function describeDemo({ data, stories, related, nearby }: Demo): string {
  return paragraphs(
    `This sample of ${counted(stories, "story")} is invented: the places are real, the events are not.`,
    describeRelated(related),
    describeNearby(nearby),
    `Every command works on it: byway --data ${JSON.stringify(data)} unexpected\n`,
  );
}

import type { ExportOptions, ExportReport } from "../../app/export/export.ts";
import { counted } from "../../core/count.ts";
import type { BywayCommand } from "../command.ts";
import { addToList } from "../parse.ts";
import { withPickOptions } from "./related.ts";

export function addExportCommand(program: BywayCommand): void {
  withPickOptions(program.command("export"))
    .description("write static picks, for a site with no server")
    .argument("<dir>", "a folder of the site; only an earlier export's files in it are replaced")
    .option("--place <place>", "also write picks for <byway-nearby place=...> (repeatable)", addToList)
    .workspaceAction(async ({ workspace, terminal }, folder: string, options: ExportOptions) => {
      const { exportPicks } = await import("../../app/export/export.ts");
      await terminal.print(await exportPicks(workspace, folder, { ...options, ...terminal.listener }), describeExport);
    });
}

function describeExport({ folder, stories, removed }: ExportReport): string {
  return `Wrote picks for ${counted(stories, "story")} into ${folder}, and removed ${counted(removed, "old file")}.
With the folder's address in place of /byway, add this to the article template:

  <script src="/byway/widget.js" data-static async></script>
  <byway-related></byway-related>`;
}

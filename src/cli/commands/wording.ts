import type { CatalogueSummary } from "../../app/wording/catalogues.ts";
import { counted } from "../../core/count.ts";
import type { BywayCommand } from "../command.ts";
import { table } from "../table.ts";

const catalogues = () => import("../../app/wording/catalogues.ts");

export function addWordingCommands(program: BywayCommand): void {
  const wording = program.command("wording").description("the languages of reasons, notes and headings");

  wording
    .command("list", { isDefault: true })
    .description("list the locales that Byway can speak")
    .workspaceAction(async ({ workspace, terminal }) => {
      await terminal.print(await (await catalogues()).listCatalogues(workspace), catalogueTable);
    });

  wording
    .command("show <locale>")
    .description("print a locale's messages as JSON, to translate or change")
    .workspaceAction(async ({ workspace, terminal }, locale: string) => {
      await terminal.line(JSON.stringify(await (await catalogues()).showCatalogue(workspace, locale), null, 2));
    });

  wording
    .command("add <locale> <file>")
    .description("add a language, or change messages of a built-in one, from a JSON file")
    .workspaceAction(async ({ workspace, terminal }, locale: string, file: string) => {
      const added = await (await catalogues()).addCatalogue(workspace, locale, file);
      await terminal.print(added, () => `Added ${counted(added.own, "message")} for ${added.locale}.`);
    });

  wording
    .command("remove <locale>")
    .description("remove the messages that you added for a locale")
    .workspaceAction(async ({ workspace, terminal }, locale: string) => {
      await (await catalogues()).removeCatalogue(workspace, locale);
      await terminal.print({ removed: locale }, () => `Removed your messages for ${locale}.`);
    });
}

function catalogueTable(summaries: CatalogueSummary[]): string {
  const rows = summaries.map(({ locale, builtIn, own, missing }) => [
    locale,
    builtIn ? "yes" : "no",
    own,
    missing.join(", "),
  ]);
  return table(["LOCALE", "BUILT IN", "YOUR MESSAGES", "MISSING"], rows);
}

import { type Command, Option } from "commander";
import type { Home } from "../../app/places/homes.ts";
import type { GazetteerChange } from "../../app/places/own-places.ts";
import { counted } from "../../core/count.ts";
import { BywayError } from "../../core/errors.ts";
import type { BywayCommand } from "../command.ts";
import { table } from "../table.ts";
import { withWorkspace } from "../terminal.ts";

interface HomeOptions {
  none?: boolean;
  learn?: boolean;
}

const ownPlaces = () => import("../../app/places/own-places.ts");

export function addGazetteerCommands(program: BywayCommand): void {
  const gazetteer = program.command("gazetteer").description("your own places, and the home areas of sources");

  gazetteer
    .command("list", { isDefault: true })
    .description("list the places that you added")
    .workspaceAction(async ({ workspace, terminal }) => {
      const places = await (await ownPlaces()).listPlaces(workspace);
      const rows = places.map(({ id, kind, file, label }) => [id, kind, file, label]);
      await terminal.print(places, () =>
        rows.length > 0 ? table(["ID", "KIND", "FILE", "PLACE"], rows) : "You have added no places.",
      );
    });

  gazetteer
    .command("add <file>")
    .description("add the places of a GeoNames dump, or of a CSV with name, lat and lon")
    .workspaceAction(async ({ workspace, terminal }, file: string) => {
      const change = await (await ownPlaces()).addPlaces(workspace, file, terminal.listener);
      await terminal.print(change, () => describeChange("Added", change));
    });

  gazetteer
    .command("remove <place>")
    .description("remove an added place by its name or id, or all those of a file")
    .workspaceAction(async ({ workspace, terminal }, name: string) => {
      const change = await (await ownPlaces()).removePlaces(workspace, name, terminal.listener);
      await terminal.print(change, () => describeChange("Removed", change));
    });

  gazetteer
    .command("home [source] [place...]")
    .description("see or set the area that a source covers, which decides between namesakes")
    .addOption(new Option("--none", "the source covers the world").conflicts("learn"))
    .option("--learn", "learn its home from its stories again")
    .action(home);
}

function home(source: string | undefined, words: string[], { none, learn }: HomeOptions, command: Command) {
  if ((none || learn) && (source === undefined || words.length > 0)) {
    throw new BywayError("usage", "--none and --learn take a source and no place.");
  }
  return withWorkspace(command, async (workspace, terminal) => {
    const { homeOf, listHomes, setHome } = await import("../../app/places/homes.ts");
    if (source === undefined) return terminal.print(await listHomes(workspace), homeTable);
    const choice = none ? null : learn ? { learn } : words.join(" ");
    const found = await (choice === ""
      ? homeOf(workspace, source)
      : setHome(workspace, source, choice, terminal.listener));
    await terminal.print(found, () => homeTable([found]));
  });
}

function homeTable(homes: Home[]): string {
  if (homes.length === 0) return "There are no sources yet.";
  const rows = homes.map(({ source, stories, learned, place }) => [
    source,
    stories,
    learned ? "learned" : "set",
    place?.label ?? "none",
  ]);
  return table(["SOURCE", "STORIES", "HOW", "HOME"], rows);
}

function describeChange(verb: string, { places, relocated }: GazetteerChange): string {
  const again = relocated > 0 ? `, and read ${counted(relocated, "story")} again` : "";
  return `${verb} ${counted(places, "place")}${again}.`;
}

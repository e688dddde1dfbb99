import type { NearbyOptions } from "../../app/places/nearby.ts";
import type { IdentityOptions } from "../../app/places/usual.ts";
import { categoryOption, excludeCategoryOption } from "../category-options.ts";
import type { BywayCommand } from "../command.ts";
import { toNumber } from "../parse.ts";
import { describeNearby, describePlaceDetails } from "../place-views.ts";
import { addGazetteerCommands } from "./gazetteer.ts";

export function addPlaceCommands(program: BywayCommand): void {
  placeCommand(program, "nearby", "pick stories that are unusual around a place")
    .option("--strategy <name>", "offbeat (the default), nearest, hierarchy, event, unusual or unusual-nearby")
    .option("--limit <n>", "how many picks (default: 5)", toNumber)
    .option("--seed <n>", "for the strategies that pick at random (default: 1)", toNumber)
    .option(
      "--max-distance <km>",
      "pick nothing further away (default: 50 for offbeat, 300 for unusual-nearby)",
      toNumber,
    )
    .option("--max-age <age>", "pick nothing older: days, or 12h, 2w, 6m, 1y")
    .option("--source <name>", "pick only from this source")
    .addOption(categoryOption())
    .addOption(excludeCategoryOption())
    .option("--locale <tag>", "the language of reasons and notes, such as de (default: the story's)")
    .workspaceAction(async ({ workspace, terminal }, words: string[], options: NearbyOptions) => {
      const { nearby } = await import("../../app/places/nearby.ts");
      await terminal.print(await nearby(workspace, words.join(" "), options), describeNearby);
    });

  placeCommand(program, "place", "show a place's names, parents, landscape and usual topics").workspaceAction(
    async ({ workspace, terminal }, words: string[], options: IdentityOptions) => {
      const { describePlace } = await import("../../app/places/describe.ts");
      await terminal.print(await describePlace(workspace, words.join(" "), options), describePlaceDetails);
    },
  );

  program
    .command("geoparse")
    .description("find the places in the text of each record, and print them as JSON Lines; stores nothing")
    .argument("<file>", "JSON Lines, or - for standard input")
    .workspaceAction(async ({ workspace, terminal }, file: string) => {
      const { geoparseFile } = await import("../../app/places/geoparse-file.ts");
      const records = await geoparseFile(workspace, file, terminal.listener);
      for (const record of records) await terminal.line(JSON.stringify(record));
    });

  addGazetteerCommands(program);
}

/** A position such as -33.9,18.4 looks like an option, so unknown options are let through and sorted out here. */
function placeCommand(program: BywayCommand, name: string, description: string): BywayCommand {
  return program
    .command(name)
    .description(description)
    .argument("<place...>", 'a name such as "Paris, Texas", or LAT,LON')
    .option("--identity <by>", "judge what is usual by words (tfidf, the default) or by topics (lda)")
    .option(
      "--cluster-radius <km>",
      "the size of the areas that have usual topics (default: to suit the stories)",
      toNumber,
    )
    .allowUnknownOption()
    .hook("preAction", (command) => {
      const unknown = command.args.find((word) => /^-[^\d.]/.test(word));
      if (unknown) command.error(`error: unknown option '${unknown}'`);
    });
}

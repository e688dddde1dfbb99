import type { Command } from "commander";
import type { Related, RelatedOptions } from "../../app/related/related.ts";
import type { Workspace } from "../../app/runtime/workspace.ts";
import { BywayError } from "../../core/errors.ts";
import { categoryOption, excludeCategoryOption } from "../category-options.ts";
import type { BywayCommand } from "../command.ts";
import { toNumber } from "../parse.ts";
import { describeAlternatives, describePlaceDistance } from "../place-views.ts";
import { type Terminal, withWorkspace } from "../terminal.ts";
import { paragraphs, pickList, storyTable, titleOf } from "../views.ts";

interface Options extends RelatedOptions {
  text?: string;
  whyNot?: string;
  all?: boolean;
}

/** The options that say which picks a story gets. */
export function withPickOptions(command: BywayCommand): BywayCommand {
  return command
    .option("--ranker <name>", "bridge (the default), cosine, unexpectedness, diversity, dissimilarity or serendipity")
    .option("--surprise <0..1>", "from plainly similar picks to the boldest (default: 0.5)", toNumber)
    .option("--limit <n>", "how many picks (default: 5)", toNumber)
    .option("--min-similarity <cosine>", "how closely a pick must be related, from 0 to 1", toNumber)
    .option("--max-age <age>", "pick nothing older: days, or 12h, 2w, 6m, 1y")
    .option("--source <name>", "pick only from this source")
    .addOption(categoryOption())
    .addOption(excludeCategoryOption())
    .option("--near <place>", "pick only stories set around this place")
    .option("--fallback", "give a story that has no picks the latest stories in their place")
    .option("--locale <tag>", "the language of reasons and notes, such as de (default: the story's)");
}

export function addRelatedCommand(program: BywayCommand): void {
  withPickOptions(program.command("related"))
    .description("pick surprising stories for the reader of one")
    .argument("[story]", "Byway's id, the story's URL, or its own id")
    .option("--max-distance <km>", "with --near: how far away (default: 100, or anywhere in an area)", toNumber)
    .option("--text <file>", "pick for an unsaved draft, or - for standard input")
    .option("--why-not <story>", "say why another story is not among the picks")
    .option("--all", "print the picks for every story, as JSON Lines")
    .action((story: string | undefined, options: Options, command: Command) => {
      if ([story, options.text, options.all].filter((given) => given !== undefined).length !== 1) {
        throw new BywayError("usage", "Give one of: a story, --text FILE or --all.");
      }
      if (options.whyNot !== undefined && story === undefined)
        throw new BywayError("usage", "--why-not needs a story.");
      return withWorkspace(command, (workspace, terminal) => printRelated(workspace, terminal, story, options));
    });
}

async function printRelated(workspace: Workspace, terminal: Terminal, story: string | undefined, options: Options) {
  const { related, relatedForAll, relatedOnce } = await import("../../app/related/related.ts");
  if (story !== undefined && options.whyNot !== undefined) {
    const { whyNot } = await import("../../app/related/why-not.ts");
    await terminal.print(await whyNot(workspace, story, options.whyNot, options), ({ why }) => why);
  } else if (story !== undefined) {
    await terminal.print(await relatedOnce(workspace, story, options), describeRelated);
  } else if (options.text !== undefined) {
    const { openDraft } = await import("../../app/related/open-draft.ts");
    await terminal.print(await related(workspace, await openDraft(options.text), options), describeRelated);
  } else {
    for await (const answer of relatedForAll(workspace, options)) await terminal.line(JSON.stringify(answer));
  }
}

export function describeRelated(related: Related): string {
  const { story, ranker, items, note, place, alternatives = [] } = related;
  if (related.fallback) {
    return paragraphs(`"${titleOf(story)}" has no picks. ${note}`, `${related.headings.plain}:`, storyTable(items, ""));
  }
  const picks = pickList(items, ({ similarity, place, distanceKm = 0 }) => {
    return `similarity ${similarity.toFixed(2)}${place ? ` · ${describePlaceDistance({ place, distanceKm })}` : ""}`;
  });
  const heading = `For readers of "${titleOf(story)}"${place ? `, around ${place.label}` : ""} (${ranker}):`;
  return paragraphs(heading, ...picks, note, describeAlternatives(alternatives));
}

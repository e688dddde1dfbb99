import { InvalidArgumentError, Option } from "commander";
import type { ImportOptions } from "../../app/import/import-inputs.ts";
import type { ImportReport } from "../../app/import/report.ts";
import { type FieldMap, parseFieldMap } from "../../core/field-map.ts";
import { describeFields } from "../../core/source-settings.ts";
import type { BywayCommand } from "../command.ts";
import { limitHeapSlack } from "../heap.ts";
import { addToList, toNumber } from "../parse.ts";
import { table } from "../table.ts";

const MOST_SHOWN = 50;

const HEAP_SLACK = { percent: 60, fromMiB: 500 };

export function addImportCommand(program: BywayCommand): void {
  program
    .command("import")
    .description("add or update stories from files, folders or addresses")
    .argument("<input...>", "a path, a URL, or - for standard input")
    .option("--source <name>", "the source of every story (default: the record's, the site's or the file's name)")
    .option("--base-url <url>", "the site's address, for relative links and slugs")
    .option("--permalink <pattern>", "how a slug becomes a path, such as /:year/:month/:slug/")
    .option("--include <path>", "read only these paths of a folder or site, such as posts (repeatable)", addToList)
    .option("--exclude <path>", "leave out these paths, such as 'legal/**' (repeatable)", addToList)
    .option(
      "--map <field=column>",
      "read a field from a column of another name, or ignore=COLUMN (repeatable)",
      addMapping,
    )
    .addOption(new Option("--date-order <order>", "how to read dates such as 01/02/2024").choices(["dmy", "mdy"]))
    .option("--time-zone <zone>", "the zone of times that name none, such as Europe/Berlin (remembered for the source)")
    .option("--encoding <name>", "the encoding of an input that declares none (default: UTF-8)")
    .option("--post-types <a,b>", "the WordPress post types that are articles (default: post)", (list) =>
      list.split(","),
    )
    .option("--include-paid", "take members-only stories in, to offer by headline and excerpt alone")
    .option("--sync", "withdraw the source's stories that this whole archive no longer has")
    .option("--yes", "confirm that --sync may withdraw many stories")
    .option("--dry-run", "report what would happen, and change nothing")
    .option("--no-places", "leave finding places to the next import or training")
    .option("--defer", "leave all analysis to workers or the next training")
    .option("--threads <n>", "threads for the analysis (default: one for each core, up to 8)", toNumber)
    .workspaceAction(async ({ workspace, terminal }, inputs: string[], options: ImportOptions) => {
      await limitHeapSlack(HEAP_SLACK.percent, HEAP_SLACK);
      const { importStories } = await import("../../app/import/import.ts");
      const report = await importStories(workspace, inputs, { ...options, ...terminal.listener });
      await terminal.print(report, describeImport);
      if (options.dryRun) terminal.note("This was a dry run, so nothing was changed.");
      else if (report.added > 0 && (await workspace.store.state()).model === null) terminal.note("Next: byway train");
    });
}

function addMapping(text: string, earlier?: FieldMap): FieldMap {
  const map = parseFieldMap(text, earlier);
  if (!map) throw new InvalidArgumentError("Write it as FIELD=COLUMN, such as title=Headline.");
  return map;
}

export function describeImport(report: ImportReport): string {
  const { added, updated, unchanged, withdrawn, skipped, fields, withdrawals = [] } = report;
  return [
    `${added} added, ${updated} updated, ${unchanged} unchanged, ${withdrawn} withdrawn.`,
    ...withdrawals.map(({ id, title, reason }) => `Withdrawn: "${title}" (${id}), ${reason}.`),
    ...skipped.map(({ reason, count }) => `${count} skipped: ${reason}.`),
    ...describeFields(fields),
    ...describeDecisions(report),
  ].join("\n");
}

function describeDecisions({ rules = {}, decisions = [] }: ImportReport): string[] {
  const counts = Object.entries(rules).map(([rule, count]) => `${rule} ${count}`);
  // In a long list, the records that meet a stored story are the ones to check.
  const telling = decisions.length > MOST_SHOWN ? decisions.filter(({ rule }) => rule !== "new") : decisions;
  const rows = telling.slice(0, MOST_SHOWN).map(({ rule, outcome, at, title, storedTitle }) => {
    return [rule, outcome, at, storedTitle && storedTitle !== title ? `${title} (stored as "${storedTitle}")` : title];
  });
  return [
    ...(counts.length > 0 ? [`Records by the rule that decided: ${counts.join(", ")}.`] : []),
    ...(rows.length > 0 ? [table(["RULE", "OUTCOME", "RECORD", "HEADLINE"], rows)] : []),
    ...(telling.length > MOST_SHOWN ? ["--json lists more."] : []),
  ];
}

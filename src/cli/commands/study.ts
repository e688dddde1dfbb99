import { writeFile } from "node:fs/promises";
import { pipeline } from "node:stream/promises";
import type { EvaluateOptions } from "../../app/related/evaluate.ts";
import type { CreateOptions } from "../../app/study/create.ts";
import type { ExportOptions, RatingsOptions } from "../../app/study/exchange.ts";
import type { LearnOptions } from "../../app/study/learn.ts";
import type { ReportOptions } from "../../app/study/report.ts";
import type { Confirmation } from "../../app/study/version.ts";
import { counted } from "../../core/count.ts";
import { BywayError, messageOf } from "../../core/errors.ts";
import type { BywayCommand } from "../command.ts";
import { toNumber } from "../parse.ts";
import {
  describeAdoptions,
  describeEvaluation,
  describeIntake,
  describeLearning,
  describeNewStudy,
  describeRaters,
  describeReport,
  describeStudies,
} from "../study-views.ts";

const REFUSALS_SHOWN = 20;
const RATERS_HELP = "whose ratings count: person, model or all (default: people's, if there are any)";

const VERSION_HELP = "only if nothing has changed since this version was shown";

const toList = (text: string) => text.split(",").flatMap((name) => name.trim() || []);

export function addStudyCommands(program: BywayCommand): void {
  const study = program.command("study").description("compare rankers in a blind study, and learn from the ratings");
  for (const add of [addCreate, addUpkeep, addRaters, addExchange, addReport, addLearn]) add(study);
  addEvaluate(program);
}

function addCreate(study: BywayCommand): void {
  study
    .command("create <name>")
    .description("draw a study and freeze it")
    .option("--kind <kind>", "reading or place (default: reading)")
    .option("--sources <n>", "how many source stories or places (default: 20)", toNumber)
    .option("--rankers <a,b>", "the rankers to compare (default: all)", toList)
    .option("--strategies <a,b>", "the strategies of a place study (default: nearest,hierarchy,event,unusual)", toList)
    .option("--area <place>", "where its places lie (default: the country with most stories)")
    .option("--seed <n>", "the same seed draws the same study (default: 1)", toNumber)
    .option("--exclude <a,b>", "use no source story or place of these studies", toList)
    .option("--fresh", "use none of any earlier study")
    .workspaceAction(
      async (
        { workspace, terminal },
        name: string,
        { strategies, ...options }: CreateOptions & { strategies?: string[] },
      ) => {
        const { createStudy } = await import("../../app/study/create.ts");
        const plan = { ...(strategies && { kind: "place" as const, rankers: strategies }), ...options };
        await terminal.print(await createStudy(workspace, name, { ...plan, ...terminal.listener }), describeNewStudy);
      },
    );
}

function addUpkeep(study: BywayCommand): void {
  const useCases = () => import("../../app/study/studies.ts");
  study
    .command("list", { isDefault: true })
    .description("list the studies, with their raters' links")
    .workspaceAction(async ({ workspace, terminal }) =>
      terminal.print(await (await useCases()).listStudies(workspace), describeStudies),
    );
  study
    .command("close <name>")
    .description("take no more ratings through the link")
    .option("--undo", "open the link again")
    .workspaceAction(async ({ workspace, terminal }, name: string, options: { undo?: boolean }) => {
      const summary = await (await useCases()).closeStudy(workspace, name, options);
      await terminal.print(summary, ({ closed }) => `The link to "${name}" is ${closed ? "closed" : "open"}.`);
    });
  study
    .command("remove <name>")
    .description("erase a study, and take back what was learned from it")
    .option("--if-version <version>", VERSION_HELP)
    .option("--force", "whatever ratings it has")
    .workspaceAction(async ({ workspace, terminal }, name: string, options: Confirmation) => {
      await (await useCases()).removeStudy(workspace, name, options);
      await terminal.print({ removed: name }, () => `Removed "${name}".`);
    });
}

function addRaters(study: BywayCommand): void {
  const useCases = () => import("../../app/study/roster.ts");
  study
    .command("raters <name>")
    .description("list who has rated")
    .workspaceAction(async ({ workspace, terminal }, name: string) =>
      terminal.print(await (await useCases()).listRaters(workspace, name), describeRaters),
    );
  study
    .command("remove-rater <name> <rater>")
    .description("erase a rater's ratings, and take back what was learned from them")
    .option("--if-version <version>", VERSION_HELP)
    .option("--force", "whatever ratings they have given")
    .workspaceAction(async ({ workspace, terminal }, name: string, rater: string, options: Confirmation) => {
      const others = await (await useCases()).removeRater(workspace, name, rater, options);
      await terminal.print(others, () => `Removed "${rater}" from "${name}".`);
    });
}

function addExchange(study: BywayCommand): void {
  const useCases = () => import("../../app/study/exchange.ts");
  study
    .command("export <name>")
    .description("print the sheet for raters, with no trace of the rankers")
    .option("--format <format>", "jsonl or csv (default: jsonl)")
    .option("--ratings", "print the ratings so far instead")
    .workspaceAction(async ({ workspace }, name: string, options: ExportOptions) =>
      pipeline(await (await useCases()).exportStudy(workspace, name, options), process.stdout, { end: false }),
    );
  study
    .command("import <name> <file>")
    .description("take in ratings from JSON Lines or CSV, or - for standard input")
    .option("--rater <name>", "the rater, where the file names none")
    .option("--rater-kind <kind>", "person or model, where the file does not say")
    .option("--new-rater", "a name that resembles another is a different rater's")
    .option("--dry-run", "show whose ratings they are, and save nothing")
    .option("--max-changed <n>", "save nothing if more saved ratings than this would change", toNumber)
    .option("--encoding <name>", "the file's encoding, if it is not UTF-8")
    .workspaceAction(async ({ workspace, terminal }, name: string, file: string, options: RatingsOptions) => {
      const report = await (await useCases()).importRatings(
        workspace,
        name,
        file === "-" ? process.stdin : file,
        options,
      );
      const { added, replaced, refused } = report;
      for (const { at, reason } of refused.slice(0, REFUSALS_SHOWN)) terminal.note(`Refused ${at}: ${reason}`);
      if (refused.length > REFUSALS_SHOWN) terminal.note(`--json lists all ${counted(refused.length, "refusal")}.`);
      await terminal.print(report, describeIntake);
      if (added + replaced === 0) throw new BywayError("bad-input", `${file} has no usable rating. Nothing was saved.`);
      if (options.dryRun) terminal.note("This was a dry run, and nothing was saved.");
    });
}

function addReport(study: BywayCommand): void {
  study
    .command("report <name>")
    .description("analyse the ratings")
    .option("--raters <kind>", RATERS_HELP)
    .option("--html <file>", "also write it as one self-contained page with charts, or - for standard output")
    .workspaceAction(
      async ({ workspace, terminal }, name: string, { html, ...options }: ReportOptions & { html?: string }) => {
        const { reportAsHtml, reportStudy } = await import("../../app/study/report.ts");
        const report = await reportStudy(workspace, name, options);
        if (html === "-") return terminal.line(await reportAsHtml(report));
        if (html !== undefined) await savePage(html, await reportAsHtml(report));
        await terminal.print(report, describeReport);
        if (!terminal.json) terminal.note(html ? `\nWrote ${html}.` : "\nFor the page with charts, add --html FILE.");
      },
    );
}

async function savePage(path: string, page: string): Promise<void> {
  await writeFile(path, page).catch((cause) => {
    throw new BywayError("unavailable", `Cannot write ${path}: ${messageOf(cause)}. Name another file.`, { cause });
  });
}

function addLearn(study: BywayCommand): void {
  study
    .command("learn [name]")
    .description("fit serendipity and bridge to a study's ratings; with no name, show what they have learned")
    .option("--raters <kind>", RATERS_HELP)
    .option("--trust-models", "let models' ratings change live picks")
    .option("--dry-run", "report, and change nothing")
    .option("--undo", "take back what was last adopted, from the named study or from any")
    .option("--id <id>", "with --undo, the adoption to take back")
    .workspaceAction(
      async (
        { workspace, terminal },
        name: string | undefined,
        options: LearnOptions & { undo?: boolean; id?: string },
      ) => {
        const { learnFromStudy } = await import("../../app/study/learn.ts");
        const { listAdoptions, undoLearning } = await import("../../app/study/adoptions.ts");
        if (options.id !== undefined && !options.undo) throw new BywayError("usage", "--id goes with --undo.");
        if (options.undo && options.dryRun) throw new BywayError("usage", "Give --undo or --dry-run, not both.");
        if (options.undo) await terminal.print(await undoLearning(workspace, name, options), describeAdoptions);
        else if (name === undefined) await terminal.print(await listAdoptions(workspace), describeAdoptions);
        else await terminal.print(await learnFromStudy(workspace, name, options), describeLearning);
      },
    );
}

function addEvaluate(program: BywayCommand): void {
  program
    .command("evaluate")
    .description("offline diagnostics for the rankers, side by side")
    .option("--rankers <a,b>", "the rankers to look at (default: all)", toList)
    .option("--sample <n>", "make lists for this many random stories (default: for every story)", toNumber)
    .option("--seed <n>", "the same seed draws the same sample (default: 1)", toNumber)
    .workspaceAction(async ({ workspace, terminal }, options: EvaluateOptions) => {
      const { evaluate } = await import("../../app/related/evaluate.ts");
      await terminal.print(await evaluate(workspace, { ...options, ...terminal.listener }), describeEvaluation);
    });
}

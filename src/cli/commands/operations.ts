import { type Command, Option } from "commander";
import type { BackupOptions } from "../../app/backup/backup.ts";
import type { RestoreOptions } from "../../app/backup/restore.ts";
import type { BackupSummary } from "../../app/backup/verify.ts";
import type { Diagnosis, Finding } from "../../app/doctor/doctor.ts";
import type { ScheduleOptions } from "../../app/jobs/scheduler.ts";
import { counted } from "../../core/count.ts";
import type { LogOptions } from "../../http/observe.ts";
import type { BywayCommand } from "../command.ts";
import { stopSignal } from "../stop-signal.ts";
import { locationOf, Terminal, withWorkspace } from "../terminal.ts";

const ON_SQLITE =
  "On SQLite this one worker polls, analyses and retrains, with no queue, and `byway serve` leaves that to it. " +
  "For several workers, use PostgreSQL (--database).";

export function addOperationCommands(program: BywayCommand): void {
  program
    .command("worker")
    .description("poll feeds, analyse stories and retrain, until stopped")
    .option("--no-poll", "do not poll the feeds")
    .option("--no-retrain", "train only on request")
    .addOption(new Option("--log-level <level>", "info logs every job").choices(["info", "warn", "error", "silent"]))
    .workspaceAction(async ({ workspace, terminal }, options: ScheduleOptions & LogOptions) => {
      const stopper = new AbortController();
      void stopSignal().then(() => stopper.abort());
      const { createLog } = await import("../../http/observe.ts");
      const { runWorker } = await import("../../app/jobs/worker.ts");
      if (workspace.store.engine.kind === "sqlite") terminal.note(ON_SQLITE);
      await runWorker({ ...options, workspace, log: createLog(options), stopping: stopper.signal });
    });

  program
    .command("backup")
    .description("write all the data to one file, also while serving")
    .argument("<file>", "the file to write, such as news.byway.gz")
    .option("--force", "replace the file if it exists")
    .workspaceAction(async ({ workspace, terminal }, file: string, options: BackupOptions) => {
      const { backUp } = await import("../../app/backup/backup.ts");
      const summary = await backUp(workspace, file, { ...options, ...terminal.listener });
      await terminal.print(
        summary,
        () => `Saved ${contentsOf(summary)}\nfrom ${workspace.store.engine.name} to ${file}.`,
      );
    });

  program
    .command("restore")
    .description("load a backup into SQLite or PostgreSQL, all or nothing")
    .argument("<file>", "a file that backup wrote")
    .option("--force", "replace all the data that is there")
    .option("--dry-run", "only check that the file is whole")
    .action((file: string, { dryRun, ...options }: RestoreOptions & { dryRun?: boolean }, command: Command) =>
      dryRun ? checkBackup(file, new Terminal(command)) : restoreBackup(file, options, command),
    );

  program
    .command("doctor")
    .description("check the install and the data, and say what to do")
    .action(async (_options: object, command: Command) => {
      const { diagnose } = await import("../../app/doctor/doctor.ts");
      const diagnosis = await diagnose(locationOf(command));
      await new Terminal(command).print(diagnosis, describeDiagnosis);
      if (!diagnosis.healthy) process.exitCode = 1;
    });
}

async function checkBackup(file: string, terminal: Terminal): Promise<void> {
  const { verifyBackup } = await import("../../app/backup/verify.ts");
  const summary = await verifyBackup(file, terminal.listener).finally(() => terminal.close());
  await terminal.print(summary, () => `${file} is whole. It holds ${contentsOf(summary)}, as of ${summary.created}.`);
}

function restoreBackup(file: string, options: RestoreOptions, command: Command): Promise<void> {
  return withWorkspace(command, async (workspace, terminal) => {
    const { restore } = await import("../../app/backup/restore.ts");
    const summary = await restore(workspace, file, { ...options, ...terminal.listener });
    const { name } = workspace.store.engine;
    await terminal.print(summary, () => `Restored ${contentsOf(summary)},\nas of ${summary.created}, to ${name}.`);
    if (!summary.hasModel && summary.stories > 0) terminal.note("Next: byway train");
  });
}

function contentsOf({ stories, rules, feeds, studies, answers, hasModel }: BackupSummary): string {
  const parts = [counted(stories, "story"), counted(rules, "rule"), counted(feeds, "feed"), counted(studies, "study")];
  return `${parts.join(", ")} with ${counted(answers, "answer")}, and ${hasModel ? "the" : "no"} model`;
}

function describeDiagnosis({ findings }: Diagnosis): string {
  return findings.map(describeFinding).join("\n");
}

function describeFinding({ level, check, summary, examples, action }: Finding): string {
  const details = [
    ...examples.map((example) => `  ${example.replace(/\s+/g, " ")}`),
    ...(action ? [`To do: ${action}`] : []),
  ];
  return [`${level.padEnd(9)}${check.padEnd(13)}${summary}`, ...details].join(`\n${" ".repeat(22)}`);
}

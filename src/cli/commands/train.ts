import type { TrainOptions, TrainReport } from "../../app/train/train.ts";
import { counted } from "../../core/count.ts";
import type { BywayCommand } from "../command.ts";
import { toNumber } from "../parse.ts";
import { table } from "../table.ts";
import { paragraphs } from "../views.ts";

export function addTrainCommand(program: BywayCommand): void {
  program
    .command("train")
    .description("fit the models to the published stories")
    .option("--topics <k>", "topics for each language (default: suits the corpus)", toNumber)
    .option("--seed <n>", "seed of the random start (default: 1)", toNumber)
    .option("--threads <n>", "threads to use (default: one for each core, up to 8)", toNumber)
    .workspaceAction(async ({ workspace, terminal }, options: TrainOptions) => {
      const { train } = await import("../../app/train/train.ts");
      await terminal.print(await train(workspace, { ...options, ...terminal.listener }), describeTraining);
    });
}

function describeTraining({ stories, topics, seconds, languages }: TrainReport): string {
  const rows = languages.map((language) => [language.language, language.stories, language.copies, language.topics]);
  return paragraphs(
    `Trained ${counted(topics, "topic")} on ${counted(stories, "story")} in ${seconds.toFixed(1)} s.`,
    table(["LANGUAGE", "STORIES", "COPIES", "TOPICS"], rows),
  );
}

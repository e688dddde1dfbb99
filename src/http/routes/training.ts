import { z } from "zod";
import { measureDrift } from "../../app/jobs/drift.ts";
import { RANGES } from "../../core/ranges.ts";
import type { Api, Services } from "../api.ts";
import { Refusal } from "../problem.ts";
import { bodyNumber } from "../schemas/parameters.ts";

const Progress = z.object({ step: z.string(), done: z.number(), total: z.number().nullable() });
const Report = z.object({ stories: z.int(), topics: z.int(), seconds: z.number() });

const TrainingStatus = z
  .object({
    running: z.object({ startedAt: z.string(), progress: Progress.nullable() }).nullable(),
    last: z.object({ finishedAt: z.string(), report: Report.nullable(), error: z.string().nullable() }).nullable(),
    drift: z.object({
      stories: z.int().describe("Public stories now"),
      trained: z.int().describe("Stories in the model"),
      changed: z.int().describe("Stories added, edited or taken out since"),
      trainedAt: z.string().nullable(),
      due: z.boolean(),
    }),
  })
  .meta({ id: "TrainingStatus" });

const TRAINING = { path: "/api/v1/training", tag: "Training", access: "admin", returns: TrainingStatus } as const;

export function addTrainingRoutes(api: Api, { workspace, trainer }: Services): void {
  const status = async () => ({ ...(await trainer.activity()), drift: await measureDrift(workspace) });

  api.add({ ...TRAINING, method: "get", summary: "How training is going, and whether it is due" }, status);

  api.add(
    {
      ...TRAINING,
      method: "post",
      summary: "Start a training",
      description: "What is left out stays as in the last training. Answers go on meanwhile.",
      body: z.object({ topics: bodyNumber(RANGES.topics).optional(), seed: bodyNumber(RANGES.seed).optional() }),
      status: 202,
    },
    async ({ body }) => {
      if ((await measureDrift(workspace)).stories === 0) {
        throw new Refusal(409, "There are no published stories to train on. Import some first.");
      }
      if (!(await trainer.start(body))) throw new Refusal(409, "A training is running already. Wait for it to end.");
      return status();
    },
  );
}

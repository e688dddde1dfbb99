import { expect, test } from "vitest";
import { TaskQueue } from "../../src/topics/lda/tasks.ts";
import { fitStories, plantedStories } from "./corpora.ts";

const large = plantedStories({ topics: 50, stories: 2500, length: 200 });

/** Fits the stories, and counts the worker threads that start and end meanwhile. */
async function watchWorkers(stories, options) {
  const workers = { started: 0, ended: 0 };
  const watch = (worker) => {
    workers.started++;
    worker.once("exit", () => workers.ended++);
  };
  process.on("worker", watch);
  const result = await fitStories(stories, options).catch((error) => error);
  process.off("worker", watch);
  return { result, ...workers };
}

test("any number of threads gives the same model and profiles, bit for bit", async () => {
  const alone = await watchWorkers(large, { topics: 250, threads: 1 });
  expect(alone.started).toBe(0);
  for (const threads of [2, 3]) {
    const { result, started, ended } = await watchWorkers(large, { topics: 250, threads });
    expect(started).toBeGreaterThanOrEqual(threads - 1);
    expect(ended).toBe(started);
    expect(Buffer.from(result.model.termCounts.buffer).equals(Buffer.from(alone.result.model.termCounts.buffer))).toBe(
      true,
    );
    expect(result.profiles).toEqual(alone.result.profiles);
  }
});

test("a small corpus starts no thread", async () => {
  expect(await watchWorkers(large.slice(0, 200), { topics: 14, threads: 8 })).toMatchObject({ started: 0 });
});

test("training that fails ends its threads", async () => {
  const onProgress = () => {
    throw new Error("cancelled");
  };
  const outcome = await watchWorkers(large, { topics: 250, threads: 2, onProgress });
  expect(outcome).toEqual({ result: new Error("cancelled"), started: 1, ended: 1 });
});

test("training fails, and does not wait for ever, when it loses a thread", async () => {
  process.once("worker", (worker) => worker.once("online", () => worker.terminate()));
  await expect(fitStories(large, { topics: 250, threads: 2 })).rejects.toThrow("A thread stopped");
});

test("a job ends once every task has run, whichever thread's share it was in", () => {
  const poster = new TaskQueue(3);
  const helper = new TaskQueue(3, 2, poster.buffer);
  const ran = [];
  poster.post("weighTerms", 7, [0.5]);
  expect(poster.waitForEnd()).toBe(false);
  helper.waitForJob();
  helper.work({ weighTerms: (task, beta) => ran.push(task + beta) });
  expect(ran).toEqual([6.5, 5.5, 4.5, 1.5, 0.5, 3.5, 2.5]);
  expect(poster.waitForEnd()).toBe(true);
});

import { expect, test } from "vitest";
import { runInThreads } from "../../src/app/runtime/threads.ts";

test("work fails with the cause when its threads cannot start", async () => {
  const work = { worker: "app/missing-worker.js", load: async (batch) => batch, save: async () => {} };
  await expect(runInThreads([1, 2, 3, 4], 2, work)).rejects.toThrow("missing-worker.js");
});

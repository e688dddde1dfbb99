import { workerData } from "node:worker_threads";
import { loading } from "./batches.ts";
import type { WorkerData } from "./crew.ts";
import { simdKernels } from "./kernels.ts";
import { TaskBoard } from "./tasks.ts";
import { openWorkspace } from "./workspace.ts";

const { source, shape, memory, buffer, thread }: WorkerData = workerData;
const workspace = openWorkspace(shape, memory);
const kernels = loading(simdKernels(workspace, thread), workspace, source);
const board = new TaskBoard(shape.threads, thread, buffer);
for (;;) {
  board.waitForJob();
  board.work(kernels);
}

import { workerData } from "node:worker_threads";
import { loading } from "./batches.ts";
import { openHeap } from "./heap.ts";
import { simdKernels } from "./kernels.ts";
import { TaskQueue } from "./tasks.ts";
import type { WorkerData } from "./thread-pool.ts";

const { source, shape, memory, buffer, thread }: WorkerData = workerData;
const heap = openHeap(shape, memory);
const kernels = loading(simdKernels(heap, thread), heap, source);
const queue = new TaskQueue(shape.threads, thread, buffer);
for (;;) {
  queue.waitForJob();
  queue.work(kernels);
}

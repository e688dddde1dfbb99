// Prints the nanoseconds that a value written on one core takes to reach another. Two threads count in turns.
import { isMainThread, Worker, workerData } from "node:worker_threads";

const WARM_UP = 50_000;
const TURNS = 200_000;
const counter = isMainThread ? new Int32Array(new SharedArrayBuffer(4)) : workerData;

function count(from, to) {
  for (let turn = from; turn < to; turn += 2) {
    while (Atomics.load(counter, 0) !== turn);
    Atomics.store(counter, 0, turn + 1);
  }
}

if (isMainThread) {
  new Worker(new URL(import.meta.url), { workerData: counter });
  count(0, WARM_UP);
  const start = performance.now();
  count(WARM_UP, WARM_UP + TURNS);
  console.log(Math.round((1e6 * (performance.now() - start)) / TURNS));
} else count(1, WARM_UP + TURNS);

/** Does the work, and counts the worker threads that start meanwhile. */
export async function countingWorkers(work) {
  let started = 0;
  const count = () => started++;
  process.on("worker", count);
  const result = await work().finally(() => process.off("worker", count));
  return { result, started };
}

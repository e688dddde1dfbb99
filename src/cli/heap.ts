const CHECK_MS = 200;

/**
 * Collects garbage once a thread's heap has grown this many percent past what is in use. Left to itself on a large
 * machine, V8 lets it reach four times that. Less slack costs more time, so it can wait until the process is large.
 */
export async function limitHeapSlack(percent: number, { fromMiB = 0 } = {}): Promise<void> {
  const { setFlagsFromString } = await import("node:v8");
  const check = () => {
    if (process.memoryUsage.rss() >= fromMiB * 2 ** 20) setFlagsFromString(`--heap-growing-percent=${percent}`);
    else setTimeout(check, CHECK_MS).unref();
  };
  check();
}

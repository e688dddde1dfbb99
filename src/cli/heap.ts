/**
 * Collects garbage once a thread's heap has grown this many percent past what is in use. Left to itself on a large
 * machine, V8 lets it reach four times that. Less slack costs more time.
 */
export async function limitHeapSlack(percent: number): Promise<void> {
  const { setFlagsFromString } = await import("node:v8");
  setFlagsFromString(`--heap-growing-percent=${percent}`);
}

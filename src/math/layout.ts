// Tables end to end in a WebAssembly memory.

const CACHE_LINE = 64;
const PAGE_BYTES = 65_536;

/** Where tables of these sizes in bytes start. Each has cache lines of its own. */
export function layOut<Name extends string>(sizes: Record<Name, number>, from = 0) {
  const addresses = {} as Record<Name, number>;
  let end = from;
  for (const name in sizes) {
    addresses[name] = end;
    end += wholeLines(sizes[name]);
  }
  return { addresses, end };
}

export function wholeLines(bytes: number): number {
  return Math.ceil(bytes / CACHE_LINE) * CACHE_LINE;
}

export function pagesFor(bytes: number): number {
  return Math.ceil(bytes / PAGE_BYTES);
}

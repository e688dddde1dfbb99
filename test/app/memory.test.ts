import { expect, test } from "vitest";
import { checkMemory } from "../../src/app/train/memory.ts";

const GIB = 2 ** 30;

test("a corpus too large for the memory is refused, with the figure needed", () => {
  const metadata = Array(209_467).fill({ wordCount: 1010 });
  expect(() => checkMemory(metadata, 100, 4 * GIB)).not.toThrow();
  expect(() => checkMemory(metadata, 100, 2 * GIB)).toThrow(
    /209,467 stories needs about 2\.9 GiB.*limit here is 2\.0 GiB/,
  );
});

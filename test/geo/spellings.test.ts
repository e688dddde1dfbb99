import fc from "fast-check";
import { distance } from "fastest-levenshtein";
import { expect, test, vi } from "vitest";
import { Spellings } from "../../src/geo/gazetteer/spellings.ts";

test("it finds the same keys as a comparison with each", () => {
  const key = fc.string({ unit: fc.constantFrom(..."abp 0_京"), maxLength: 6 });
  fc.assert(
    fc.property(fc.array(key, { size: "medium" }), key, fc.nat(2), (keys, name, slips) => {
      expect(new Spellings(keys).near(name, slips)).toEqual(keys.filter((other) => distance(name, other) <= slips));
    }),
  );
});

test("after the first search it reads only keys with nearly the same letters", () => {
  const keys = ["bandung", "jakarta", "lembang", "paris"];
  const at = vi.fn((index) => keys[index]);
  const spellings = new Spellings({ length: keys.length, at });
  spellings.near("pariss", 2);
  at.mockClear();
  expect(spellings.near("bandunk", 2)).toEqual(["bandung"]);
  expect(at.mock.calls).toEqual([[0]]);
});

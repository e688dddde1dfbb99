import fc from "fast-check";
import { distance } from "fastest-levenshtein";
import { expect, test } from "vitest";
import { Spellings } from "../../src/geo/gazetteer/spellings.ts";

test("it finds the same keys as a comparison with each", () => {
  const key = fc.string({ unit: fc.constantFrom(..."abp 0_京"), maxLength: 6 });
  fc.assert(
    fc.property(fc.array(key, { size: "medium" }), key, fc.nat(2), (keys, name, slips) => {
      expect(new Spellings(keys).near(name, slips)).toEqual(keys.filter((other) => distance(name, other) <= slips));
    }),
  );
});

test("one index answers search after search, and finds nothing for a name with other letters", () => {
  const spellings = new Spellings(["bandung", "jakarta", "lembang", "paris"]);
  const found = ["pariss", "bandunk", "oslo"].map((name) => spellings.near(name, 2));
  expect(found).toEqual([["paris"], ["bandung"], []]);
});

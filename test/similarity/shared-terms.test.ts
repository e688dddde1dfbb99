import fc from "fast-check";
import { expect, test } from "vitest";
import { sharedPositions } from "../../src/similarity/shared-terms.ts";

const terms = fc.uniqueArray(fc.oneof(fc.nat(20), fc.nat(5000))).map((numbers) => Uint32Array.from(numbers).sort());

test("the shared terms of two bags do not depend on what was compared before", () => {
  const property = fc.property(terms, fc.array(terms), (first, others) => {
    for (const second of [first, ...others]) {
      const expected = [...first].flatMap((term, at) => (second.includes(term) ? [at, second.indexOf(term)] : []));
      expect([...sharedPositions(first, second)]).toEqual(expected);
    }
  });
  fc.assert(property);
});

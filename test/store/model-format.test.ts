import { expect, it } from "vitest";
import { MODEL_FORMAT, upgradedHeader } from "../../src/store/model-format.ts";

const stored = (header) => Buffer.from(JSON.stringify({ revision: 7, languages: [], nextTopicId: 3, ...header }));

it("reads a model that names no format as format 1", () => {
  expect(upgradedHeader(stored({}))).toEqual(upgradedHeader(stored({ format: MODEL_FORMAT })));
  expect(upgradedHeader(stored({}))).toEqual({ revision: 7, languages: [], nextTopicId: 3 });
});

it("refuses a model of a newer format, and says what to do", () => {
  expect(() => upgradedHeader(stored({ format: MODEL_FORMAT + 1 }))).toThrow(/newer Byway.*Upgrade Byway/);
});

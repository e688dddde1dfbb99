import fc from "fast-check";
import { expect, test } from "vitest";
import { areCopies, findCopies, sketchOf } from "../../src/similarity/copies.ts";
import { toDocument } from "../../src/text/document.ts";
import { Lexicon } from "../../src/text/lexicon.ts";
import { sentencesOf, tokenise } from "../../src/text/tokenised-text.ts";
import { prose } from "../support/stories.ts";

const sketch = (text, title = "") => sketchOf(toDocument(tokenise(sentencesOf(title, text)), new Lexicon("en")));
const wire = prose("railway", 7, 30);

test.each([
  ["under another headline", sketch(wire, "Something else entirely")],
  ["in capitals", sketch(wire.toUpperCase())],
  ["cut to a third", sketch(prose("railway", 7, 10))],
  ["with an introduction", sketch(`${prose("music", 1, 5)} ${wire}`)],
  [
    "with a word in twenty changed",
    sketch(
      wire
        .split(" ")
        .map((word, at) => (at % 20 ? word : `edit${at}`))
        .join(" "),
    ),
  ],
])("a story %s is a copy", (_, other) => {
  expect(areCopies(sketch(wire), other)).toBe(true);
  expect(areCopies(other, sketch(wire))).toBe(true);
});

test("stories on one subject are not copies", () => {
  const pair = fc.property(fc.nat(), fc.integer({ min: 4, max: 40 }), (seed, length) => {
    return !areCopies(sketch(prose("railway", seed, length)), sketch(prose("railway", seed + 1)));
  });
  fc.assert(pair);
});

test("stories with no words are not copies", () => expect(areCopies(sketch(""), sketch(""))).toBe(false));

test("of several copies, only the first counts as the original", () => {
  const sketches = [wire, prose("music", 1), wire, prose("railway", 7, 20)].map((text) => sketch(text));
  expect([...findCopies(sketches)]).toEqual([0, 0, 1, 1]);
});

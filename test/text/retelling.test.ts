import { expect, test } from "vitest";
import { retells } from "../../src/text/retelling.ts";

const story = {
  title: "Harbour reopens to herring trawlers after winter storm",
  text: `The harbour reopened on Monday, six weeks after a storm broke its outer wall. Skippers said that they had lost
    most of the herring season. The council paid for the repairs, and has asked the government to report on the wall.`,
  language: "en",
};

test.each([
  ["a summary in new words", "Relief for fishing families as repaired harbour lets skippers chase herring again", true],
  ["the headline alone", story.title, true],
  ["a retraction", "We have retracted this report, which fell short of our standards.", false],
  ["a notice that quotes the headline", `Our story "${story.title.toUpperCase()}" was wrong, and is gone.`, false],
  ["a retraction that repeats the claim", "We retract our report that a storm broke the harbour wall.", false],
  ["a notice that shares a word by chance", "This report was wrong.", false],
  ["a text with no terms", "404", false],
])("%s", (_, text, expected) => {
  expect(retells(text, story)).toBe(expected);
});

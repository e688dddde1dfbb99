import { expect, test } from "vitest";
import { boilerplateRemover, learnBoilerplate } from "../../src/text/boilerplate/boilerplate.ts";
import { Lexicon } from "../../src/text/lexicon.ts";
import { addPassages } from "../../src/text/shard.ts";
import { sentencesOf, tokenise } from "../../src/text/tokenised-text.ts";
import { prose } from "../support/stories.ts";

/** What is left of each story, in lower case and without punctuation. */
async function cleaned(stories) {
  const half = stories.length >> 1;
  const shards = [stories.slice(0, half), stories.slice(half)].map((part, at) => {
    const shard = { lexicon: new Lexicon("en"), documents: [], first: at * half };
    addPassages(
      shard,
      part.map(({ title = "", text }) => tokenise(sentencesOf(title, text))),
    );
    return shard;
  });
  const onShards = async (step, ...settings) => shards.map((shard) => step(shard, ...settings));
  const clean = boilerplateRemover(await learnBoilerplate(onShards, stories.length));
  return shards.flatMap(({ documents, lexicon }) =>
    documents.map((document) =>
      Array.from(clean(document).words, (word) => lexicon.labels[word])
        .join(" ")
        .toLowerCase(),
    ),
  );
}

const times = (count, make) => Array.from({ length: count }, (_, n) => make(n));
const PLEA = "Subscribe to our newsletter for more.";

test("removes a line that many stories end in, whatever its numbers", async () => {
  const left = await cleaned(
    times(8, (n) => ({ text: `${prose("fishing", n)}\n\n${PLEA} Copyright ${2010 + n} The Bugle.` })),
  );
  for (const text of left) expect(text).not.toMatch(/newsletter|copyright/);
  for (const text of left) expect(text.split(" ").length).toBeGreaterThan(100);
});

test("keeps a wire story that many sources carry, and still removes what they add to it", async () => {
  const wire = prose("railway", 1);
  const copies = times(12, (n) => ({ title: `Train news ${n}`, text: `${wire}\n\n${PLEA}` }));
  const others = times(20, (n) => ({ text: `${prose("music", n)}\n\n${PLEA}` }));
  const [alone] = await cleaned([{ title: "Train news 0", text: wire }]);
  expect((await cleaned([...copies, ...others]))[0]).toBe(alone);
});

test("removes a footer that is longer than the briefs it follows", async () => {
  const subjects = ["otter", "glacier", "bakery", "lantern", "quarry"];
  const briefs = subjects.map((name) => ({
    title: `New ${name} found`,
    text: `The ${name} is here.\n\n${prose("music", 1)}`,
  }));
  expect(await cleaned(briefs)).toEqual(subjects.map((name) => `new ${name} found the ${name} is here`));
});

test("removes captions by their stock phrase, though each names something else", async () => {
  const caption = (n) => `Toggle caption ${prose("music", 50 + n, 1).slice(0, -1)}`;
  const left = await cleaned(times(15, (n) => ({ text: `${caption(n)}\n\n${prose("farming", n)}` })));
  for (const text of left) expect(text).not.toMatch(/caption|choir|violin/);
});

test("removes a sign-off even where it is glued to the last line", async () => {
  const left = await cleaned(
    times(150, (n) => ({ text: `${prose("farming", n)} ${n % 10 ? "" : `Lot${n} 12 barley 9 `}Wirefeed` })),
  );
  expect(left[0]).toMatch(/lot0 12 barley 9$/);
});

test("keeps sentences that a few stories share here and there, or that tell their headline", async () => {
  const pool = times(5, (n) => prose("railway", 200 + n, 1));
  const pooled = times(6, (n) => ({
    text: [pool[n % 5], prose("railway", n, 2), pool[(n + 1) % 5], pool[(n + 3) % 5]].join(" "),
  }));
  const reports = times(3, (n) => ({
    title: "Rovers beat United",
    text: `Rovers beat United ${n + 1}-0. ${prose("music", n)}`,
  }));
  const stories = [...pooled, ...reports];
  expect(await cleaned(stories)).toEqual((await Promise.all(stories.map((story) => cleaned([story])))).flat());
});

test("keeps stories that are all loose lines, such as results", async () => {
  const left = await cleaned(times(15, (n) => ({ text: `Full time ${prose("music", n, 1).slice(0, -1)}` })));
  for (const text of left) expect(text).toMatch(/^full time/);
});

import { expect, test } from "vitest";
import { importStories } from "../../src/app/import/import.ts";
import { train } from "../../src/app/train/train.ts";
import { candidateList } from "../../src/recommend/pipeline.ts";
import { bridge } from "../../src/recommend/rankers/bridge/bridge.ts";
import { DEFAULT_WEIGHTS, featuresAgainst, weigh } from "../../src/recommend/rankers/bridge/features.ts";
import { openWorkspace } from "../support/byway.ts";
import { archive, prose, story } from "../support/stories.ts";

async function corpusOf(trained, late = []) {
  const workspace = await openWorkspace();
  await importStories(workspace, [[...archive(), ...trained]]);
  await train(workspace, { topics: 4 });
  if (late.length > 0) await importStories(workspace, [late]);
  const { catalog, policy } = await workspace.trainedSnapshot();
  const stories = Object.fromEntries([...catalog.stories.values()].map((story) => [story.meta.externalId, story]));
  const features = (id, source = "fishing-0") => featuresAgainst(stories[source])(stories[id]);
  return { stories, policy, features };
}

test("one more story on a running theme is routine, and a story of its own is not, trained or not", async () => {
  const text = (seed, rare) =>
    `${prose("fishing", seed, 6)} ${prose("fishing", seed + 10, 3).replace(/\b\w{5,}/g, rare)}`;
  const { features } = await corpusOf(
    [story("own", [], { text: text(61, "lighthouse") })],
    [story("late-own", [], { text: text(62, "walrus") }), story("late-usual", "fishing")],
  );
  expect(features("fishing-1").routine).toBeGreaterThan(1.5 * features("own").routine);
  expect(features("late-usual").routine).toBeGreaterThan(1.5 * features("late-own").routine);
  expect(features("late-usual").typical).toBeGreaterThan(features("late-own").typical);
});

test("an earlier update is stale, and a later or undated one is not", async () => {
  const text = prose("fishing", 63);
  const dates = { source: "2024-03-10", earlier: "2024-03-01", "that-day": "2024-03-10", later: "2024-03-20" };
  const { features } = await corpusOf(
    Object.entries(dates).map(([id, published]) =>
      story(id, "fishing", { published, ...(id === "source" && { text }) }),
    ),
  );
  const earlier = features("earlier", "source");
  expect(weigh(earlier, DEFAULT_WEIGHTS)).toBeLessThan(weigh({ ...earlier, stale: 0 }, DEFAULT_WEIGHTS));
  for (const id of ["that-day", "later", "fishing-1"]) expect(features(id, "source").stale).toBe(0);
});

test("a first-hand account is better writing than an announcement, trained or not", async () => {
  const account = `I spent years among the people who work the quay, and my idea of the place became something different.
    The history of the harbour is a book that everyone here has lived, and I often thought about the ways it works.`;
  const announcement = `The minister said on Tuesday that a statement was expected later this week. A spokesman told reporters
    that officials will meet on Thursday, and added that the quota was announced last month, he said.`;
  const { features } = await corpusOf(
    [story("account", [], { text: account })],
    [
      story("announcement", [], { text: announcement }),
      story("late-account", [], { title: "Report account", text: account }),
    ],
  );
  expect(features("account").writing).toBeGreaterThan(features("announcement").writing + 0.3);
  expect(features("late-account").writing).toBeCloseTo(features("account").writing);
});

test("a parallel is a candidate, though more similar stories about the source's own name fill the pool", async () => {
  const aboutMarlow = (beat, seed) => prose(beat, seed).replace(/\w{5,}/g, "$& Marlow");
  const others = Array.from({ length: 70 }, (_, n) =>
    story(`marlow-${n}`, [], { text: aboutMarlow("music", 300 + n) }),
  );
  const { stories, policy } = await corpusOf([...others, story("source", [], { text: aboutMarlow("fishing", 64) })]);
  const query = { source: stories.source, limit: 5, minSimilarity: 0.07, policy, learned: {} };
  const foundBy = (retriever, changes = {}) =>
    [
      ...candidateList(bridge, {
        ...query,
        filter: (story) => (story === stories.source ? { why: "" } : null),
        ...changes,
      }),
    ]
      .filter((candidate) => candidate.retriever === retriever)
      .map(({ story }) => story.meta.externalId.split("-")[0]);
  expect(new Set(foundBy("tf-idf"))).toEqual(new Set(["marlow"]));
  expect(new Set(foundBy("parallels"))).toEqual(new Set(["fishing", "crossing"]));
  expect(foundBy("parallels", { minSimilarity: 0.6 })).toEqual([]);
});

import { expect, test } from "vitest";
import { importStories } from "../../src/app/import/import.ts";
import { train } from "../../src/app/train/train.ts";
import { candidateList, rank, scoredCandidates, whyRefused } from "../../src/recommend/pipeline.ts";
import { Policy } from "../../src/recommend/policy.ts";
import { bridge } from "../../src/recommend/rankers/bridge/bridge.ts";
import { fitHubnessPenalties } from "../../src/recommend/rankers/bridge/hubness.ts";
import { cosine } from "../../src/recommend/rankers/cosine.ts";
import { orderBy } from "../../src/recommend/rankers/ranker.ts";
import { cosine as cosineOf } from "../../src/similarity/vector.ts";
import { openWorkspace } from "../support/byway.ts";
import { archive, prose, story } from "../support/stories.ts";

const idsOf = (candidates) => Array.from(candidates, ({ story }) => story.meta.externalId);

/** A query for "fishing-0" that refuses only that story, and keeps the cause of each refusal. */
async function fixture() {
  const workspace = await openWorkspace();
  const extras = [
    story("live", [], { title: "Harbour live updates", text: prose("fishing", 51) }),
    story("twin", [], { text: prose("fishing", 1) }),
  ];
  await importStories(workspace, [[...archive(), ...extras]]);
  await train(workspace, { topics: 4 });
  const { catalog, policy } = await workspace.trainedSnapshot();
  const stories = Object.fromEntries([...catalog.stories.values()].map((story) => [story.meta.externalId, story]));
  const source = stories["fishing-0"];
  const refusals = {};
  const query = {
    source,
    limit: 5,
    minSimilarity: 0.2,
    policy,
    learned: {},
    filter: (story) => (story === source ? { why: "is the source" } : null),
    onRefusal: (story, { why }) => Object.assign(refusals, { [story.meta.externalId]: why }),
  };
  return { stories, query, refusals };
}

test("retrieval finds exactly the stories that reach the threshold, the most similar first", async () => {
  const { stories, query } = await fixture();
  const similarity = (id) => cosineOf(query.source.vector, stories[id].vector);
  const expected = Object.keys(stories).filter((id) => id !== "fishing-0" && similarity(id) >= 0.7);
  const found = idsOf(candidateList(cosine, { ...query, minSimilarity: 0.7 }));
  expect(found.length).toBeGreaterThan(2);
  expect(found.toSorted()).toEqual(expected.sort());
  expect(found.map(similarity)).toEqual(found.map(similarity).sort((a, b) => b - a));
});

test("a refused story is reported with its cause, and takes no room in the pool", async () => {
  const { query, refusals } = await fixture();
  const [first, ...rest] = idsOf(candidateList(cosine, query));
  const filter = (story) => (story.meta.externalId === first ? { why: "is unwanted" } : query.filter(story));
  expect(idsOf(candidateList({ ...cosine, poolSize: () => 3 }, { ...query, filter }))).toEqual(rest.slice(0, 3));
  expect(refusals).toEqual({ "fishing-0": "is the source", [first]: "is unwanted" });
});

test("each retriever fills a pool of its own with stories that no earlier one found", async () => {
  const { query } = await fixture();
  const twice = { ...cosine, retrievers: ["tf-idf", "tf-idf"], poolSize: () => 3 };
  expect([...candidateList(twice, query)]).toEqual([...candidateList(cosine, query)].slice(0, 6));
});

test("equal scores keep the order of retrieval, whatever the similarities", async () => {
  const { query } = await fixture();
  const found = [...candidateList(cosine, query)].map((one) => ({ ...one, similarity: 1 - one.similarity }));
  expect(idsOf(orderBy(found.toReversed(), "similar", () => 1))).toEqual(idsOf(found));
});

test("scoring follows the learned weights, and reports what the ranker would never offer", async () => {
  const { query, refusals } = await fixture();
  const best = (crossing) => idsOf(scoredCandidates(bridge, { ...query, learned: { bridge: { crossing } } }));
  expect(best(100)[0]).toMatch(/^crossing/);
  expect(best(-100)[0]).not.toMatch(/^crossing/);
  expect(best(0)).not.toContain("live");
  expect(refusals.live).toBe("is a round-up or a live blog");
});

test("diversifying leaves the best pick's score, and marks down the picks that resemble it", async () => {
  const { query } = await fixture();
  const baseScores = new Map(Array.from(scoredCandidates(bridge, query), ({ story, score }) => [story, score]));
  const [first, ...rest] = rank(bridge, query);
  expect(first.score).toBe(Math.max(...baseScores.values()));
  expect(rest).toHaveLength(4);
  for (const { story, score } of rest) expect(score).toBeLessThan(baseScores.get(story));
});

test("a pin goes first, and keeps its copy out of the list", async () => {
  const { stories, query, refusals } = await fixture();
  const pin = { story: stories.twin, similarity: 0, score: 1, kind: "pinned" };
  const picks = idsOf(rank(cosine, { ...query, limit: 50 }, [pin]));
  expect(picks.filter((id) => ["twin", "fishing-1"].includes(id))).toEqual([picks[0]]);
  expect(refusals["fishing-1"]).toBe("is a copy of pick 1");
});

test("why-not names the stage that refuses a story", async () => {
  const { stories, query } = await fixture();
  const picks = [{ story: stories.twin, similarity: 0, score: 1, kind: "pinned" }];
  const why = (id, policy = query.policy) => whyRefused(bridge, { ...query, policy }, picks, stories[id]);
  const capped = new Policy([{ kind: "cap-source", source: stories.twin.meta.source, picks: 1 }]);
  expect(why("fishing-0")).toBe("is the source");
  expect(why("farming-0")).toMatch(/picks need 0.2/);
  expect(why("live")).toBe("is a round-up or a live blog");
  expect(why("fishing-1")).toBe("is a copy of pick 1");
  expect(why("fishing-2", capped)).toMatch(/capped at 1/);
  expect(why("fishing-2")).toBeNull();
});

test("only a story that leads too many lists gets a hubness penalty, enough to lose the lead", () => {
  const lists = Array.from({ length: 100 }, (_, source) => [
    { position: 100, baseScore: 2 },
    ...[1, 2, 3, 4, 5].map((step) => ({ position: (source + step) % 100, baseScore: 1 })),
  ]);
  const penalties = fitHubnessPenalties(lists, 101);
  expect(penalties[100]).toBeGreaterThan(1);
  expect(Math.max(...penalties.subarray(0, 100))).toBe(0);
});

import { mean, median } from "simple-statistics";
import { expect, test } from "vitest";
import { evaluate } from "../../src/app/related/evaluate.ts";
import { relatedForAll } from "../../src/app/related/related.ts";
import { RANKER_NAMES } from "../../src/recommend/rankers/rankers.ts";
import { archive, prose, story } from "../support/stories.ts";
import { trainedWorkspace } from "./support.ts";

async function listsBy(workspace, ranker) {
  const lists = [];
  for await (const list of relatedForAll(workspace, { ranker })) lists.push(list);
  return lists;
}

test("the figures are those of the lists that readers get", async () => {
  const long = [1, 2, 3].map((n) => story(`long-${n}`, [], { text: prose(["music", "railway"], n + 500, 40) }));
  const workspace = await trainedWorkspace([...archive(), ...long, story("loner", [], { text: "Quasars flicker." })]);
  const [lists, plain] = [await listsBy(workspace, "unexpectedness"), await listsBy(workspace, "cosine")];
  const picks = lists.flatMap(({ items }) => items);
  const shared = lists.flatMap(({ items }, at) =>
    items.filter(({ id }) => plain[at].items.some((pick) => pick.id === id)),
  );
  const timesPicked = (id) => picks.filter((pick) => pick.id === id).length;
  const medianLength = (stories) => median(stories.map(({ wordCount }) => wordCount));

  const { rankers } = await evaluate(workspace);
  expect(Object.keys(rankers)).toEqual(RANKER_NAMES);
  expect(rankers.unexpectedness).toMatchObject({
    coverage: expect.closeTo(new Set(picks.map(({ id }) => id)).size / 46, 5),
    listsWithPicks: expect.closeTo(45 / 46, 5),
    fullLists: expect.closeTo(lists.filter(({ items }) => items.length === 5).length / 46, 5),
    meanSimilarity: expect.closeTo(mean(picks.map(({ similarity }) => similarity)), 5),
    mostRepeated: { lists: Math.max(...picks.map(({ id }) => timesPicked(id))) },
    lengthBias: expect.closeTo(medianLength(picks) / medianLength(lists.map(({ story }) => story)), 5),
    overlapWithCosine: expect.closeTo(shared.length / picks.length, 5),
  });
  expect(rankers.unexpectedness.diversity).toBeGreaterThan(rankers.cosine.diversity);
});

test("a sample follows its seed", async () => {
  const workspace = await trainedWorkspace();
  const sample = (seed) => evaluate(workspace, { rankers: ["diversity"], sample: 5, seed });
  expect(await sample(1)).toMatchObject({ stories: 42, lists: 5 });
  expect(await sample(1)).toEqual(await sample(1));
  expect(await sample(2)).not.toEqual(await sample(1));
});

test("with no picks there are no figures, and no NaN", async () => {
  const texts = ["Quasars flicker tonight.", "Otters juggle pebbles.", "Glaciers groan loudly."];
  const workspace = await trainedWorkspace(texts.map((text) => ({ title: text, text })));
  const { cosine } = (await evaluate(workspace)).rankers;
  expect(cosine).toMatchObject({
    coverage: 0,
    fullLists: 0,
    meanSimilarity: null,
    mostRepeated: null,
    lengthBias: null,
  });
});

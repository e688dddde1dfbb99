import { describe, expect, test } from "vitest";
import { related } from "../../src/app/related/related.ts";
import { listAdoptions, undoLearning } from "../../src/app/study/adoptions.ts";
import { learnFromStudy } from "../../src/app/study/learn.ts";
import { surpriseChance } from "../../src/recommend/rankers/booster.ts";
import { DEFAULT_WEIGHTS, weightsWith } from "../../src/recommend/rankers/bridge/features.ts";
import { saveRatings, saveStudy } from "../../src/store/studies.ts";
import { learnFrom } from "../../src/study/learning/learn.ts";
import { contrary, FEATURES, favoured, madeUpStudy, simulateRaters } from "./simulation.ts";
import { trainedWorkspace } from "./support.ts";

function learn(seed, options, design = {}) {
  const study = madeUpStudy(seed, design);
  return Object.fromEntries(learnFrom(study, simulateRaters(study, seed, options)));
}

describe("fitting", () => {
  test("both rankers learn a planted taste, and show it on held-out source stories", () => {
    const { serendipity, bridge } = learn(1, { effect: contrary }, { sources: 40 });
    expect([serendipity.better, bridge.better]).toEqual([true, true]);
    expect([serendipity.bySource.folds, serendipity.asInPaper.folds]).toEqual([10, 10]);
    const chanceAt = (similarity) => surpriseChance("cosine", similarity, serendipity.model.booster);
    expect(chanceAt(0.25)).toBeGreaterThan(chanceAt(0.55));
    const weights = weightsWith(bridge.model.bridge);
    const [weightiest] = FEATURES.toSorted((a, b) => Math.abs(weights[b]) - Math.abs(weights[a]));
    expect(weightiest).toBe(favoured);
    expect(weights[favoured] * DEFAULT_WEIGHTS[favoured]).toBeLessThan(0);
  });

  test("a study from before a feature teaches the other weights, and leaves that one as it is", () => {
    const study = madeUpStudy(1, { sources: 40 });
    for (const { features } of study.pages.flatMap(({ items }) => items)) delete features.routine;
    const { bridge } = Object.fromEntries(learnFrom(study, simulateRaters(study, 1, { effect: contrary })));
    expect(bridge).toMatchObject({ better: true, model: { bridge: { routine: 0 } } });
  });

  test("noise is seldom taken for a gain, though the paper's folds flatter it", () => {
    const fits = Array.from({ length: 25 }, (_, seed) => Object.values(learn(seed, {}, { sources: 8 }))).flat();
    const meanGain = (way) => fits.reduce((sum, fit) => sum + fit[way].gain.difference, 0) / fits.length;
    expect(fits.filter(({ better }) => better).length / fits.length).toBeLessThanOrEqual(0.12);
    expect(meanGain("asInPaper")).toBeGreaterThan(meanGain("bySource") + 0.03);
  });

  test("a study that cannot teach a ranker says why", () => {
    expect(learn(1, {}, { sources: 4 }).bridge.obstacle).toContain("at least 5 source stories");
    expect(learn(1, {}, { arms: ["cosine", "bridge"] }).serendipity.obstacle).toContain("cosine and unexpectedness");
    const older = madeUpStudy(1);
    older.pages[0].items[0].features = { retired: 1 };
    expect(Object.fromEntries(learnFrom(older, [])).bridge.obstacle).toContain("other features");
  });
});

describe("adopting", () => {
  async function ratedStudy(options) {
    const workspace = await trainedWorkspace();
    const study = madeUpStudy(1, { sources: 30 });
    await saveStudy(workspace.store.db, study, []);
    await saveRatings(workspace.store.db, study.name, simulateRaters(study, 1, options));
    const scores = async () => {
      const lists = ["serendipity", "bridge"].map((ranker) => related(workspace, "crossing-0", { ranker }));
      return (await Promise.all(lists)).map(({ items }) => items.map(({ score }) => score));
    };
    return { workspace, scores, before: await scores() };
  }

  test("people's ratings change live picks, and one undo takes that back", async () => {
    const { workspace, scores, before } = await ratedStudy({ effect: contrary });
    await learnFromStudy(workspace, "made-up", { dryRun: true });
    expect(await scores()).toEqual(before);

    expect((await learnFromStudy(workspace, "made-up")).adopted).toEqual(["serendipity", "bridge"]);
    for (const [at, list] of (await scores()).entries()) expect(list).not.toEqual(before[at]);
    await learnFromStudy(workspace, "made-up");
    expect(await listAdoptions(workspace)).toMatchObject([{ study: "made-up", raterKind: "person" }]);

    await expect(undoLearning(workspace, "other")).rejects.toThrow('nothing learned from "other"');
    expect(await undoLearning(workspace)).toEqual([]);
    expect(await scores()).toEqual(before);
    await expect(undoLearning(workspace)).rejects.toThrow("nothing to undo");
  });

  test("models' ratings change them only when the operator says so", async () => {
    const { workspace, scores, before } = await ratedStudy({ effect: contrary, raterKind: "model" });
    expect(await learnFromStudy(workspace, "made-up")).toMatchObject({ adopted: [], needsTrust: true });
    expect(await scores()).toEqual(before);
    await learnFromStudy(workspace, "made-up", { trustModels: true });
    expect(await scores()).not.toEqual(before);
  });

  test("ratings that teach nothing change nothing", async () => {
    const { workspace, scores, before } = await ratedStudy({});
    expect(await learnFromStudy(workspace, "made-up")).toMatchObject({ adopted: [], needsTrust: false });
    expect(await scores()).toEqual(before);
  });
});

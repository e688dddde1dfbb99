import { expect, test } from "vitest";
import { listAdoptions, undoLearning } from "../../src/app/study/adoptions.ts";
import { learnFromStudy } from "../../src/app/study/learn.ts";
import { listRaters, removeRater } from "../../src/app/study/roster.ts";
import { listStudies, removeStudy, showStudy } from "../../src/app/study/studies.ts";
import { readSetting, saveSetting } from "../../src/store/settings.ts";
import { saveRatings } from "../../src/store/studies.ts";
import { openWorkspace } from "../support/byway.ts";
import { saveTeachingStudy, smallStudy } from "./support.ts";

const learned = async ({ store }) => readSetting(store.db, "learned");
const studiesIn = (adoptions) => adoptions.map(({ study }) => study);

/** Two adoptions, with what the rankers had learned after each. */
async function twiceTaught() {
  const workspace = await openWorkspace();
  const models = {};
  for (const [seed, name] of ["spring", "autumn"].entries()) {
    await saveTeachingStudy(workspace, name, seed + 1);
    await learnFromStudy(workspace, name);
    models[name] = await learned(workspace);
  }
  expect(models.spring).not.toEqual(models.autumn);
  return { workspace, ...models };
}

test("a study or a rater is erased only as the user saw it", async () => {
  const { workspace, items, send, saved } = await smallStudy();
  const rate = (rater, surprise) => send([{ rater, raterKind: "person", item: items[0], surprise }]);
  const empty = await showStudy(workspace, "s");
  await rate("Ada", 1);
  await expect(removeStudy(workspace, "s", { ifVersion: empty.version })).rejects.toThrow(/changed.*erases 1 rating/);

  const [ada] = await listRaters(workspace, "s");
  expect(ada).toMatchObject({ rater: "Ada", raterKind: "person", ratings: 1, sources: 1 });
  await expect(removeRater(workspace, "s", "Ada")).rejects.toThrow(`--if-version ${ada.version}`);
  await rate("Ada", 2);
  await expect(removeRater(workspace, "s", "Ada", { ifVersion: ada.version })).rejects.toThrow("has changed");
  await expect(removeRater(workspace, "s", "Cy", { force: true })).rejects.toThrow('no rater "Cy"');

  const [{ version }] = await listRaters(workspace, "s");
  await rate("Bo", 5);
  await removeRater(workspace, "s", "Ada", { ifVersion: version });
  expect(await saved()).toMatchObject([{ rater: "Bo" }]);
  expect(await send([{ rater: "Ada", raterKind: "model", item: items[0], surprise: 3 }])).toMatchObject({ added: 1 });

  await removeStudy(workspace, "s", { ifVersion: (await showStudy(workspace, "s")).version });
  expect(await listStudies(workspace)).toEqual([]);
});

test("an undo takes back the adoption that it names, once, and leaves later ones", async () => {
  const { workspace, autumn } = await twiceTaught();
  const [, { id }] = await listAdoptions(workspace);
  expect(studiesIn(await undoLearning(workspace, undefined, { id }))).toEqual(["autumn"]);
  await expect(undoLearning(workspace, undefined, { id })).rejects.toThrow("undone already");
  expect(await learned(workspace)).toEqual(autumn);
  await undoLearning(workspace, "autumn");
  expect(await learned(workspace)).toEqual({});
});

test("what was learned goes with its study, and with any of its raters", async () => {
  const { workspace, spring } = await twiceTaught();
  await expect(removeStudy(workspace, "autumn")).rejects.toThrow("takes back what serendipity and bridge learned");
  await removeStudy(workspace, "autumn", { force: true });
  expect(await learned(workspace)).toEqual(spring);

  const latecomer = { rater: "late", raterKind: "person", item: "i0x0", answers: { surprise: 1 } };
  await saveRatings(workspace.store.db, "spring", [latecomer]);
  await removeRater(workspace, "spring", "late", { force: true });
  expect(await learned(workspace)).toEqual(spring);
  await removeRater(workspace, "spring", "person-0", { force: true });
  expect([await learned(workspace), await listAdoptions(workspace)]).toEqual([{}, []]);
});

test("adoptions as format 1 stored them can be undone in any order, though their studies are gone", async () => {
  const workspace = await openWorkspace();
  const [booster, first, second] = [{ stumps: [] }, { length: 1 }, { length: 2 }];
  await saveSetting(workspace.store.db, "learned", { booster, bridge: second });
  await saveSetting(workspace.store.db, "adoptions", [
    { study: "b", rankers: ["bridge"], raterKind: "person", at: "2026-02", before: { booster, bridge: first } },
    { study: "a", rankers: ["serendipity", "bridge"], raterKind: "person", at: "2026-01", before: {} },
  ]);
  expect(studiesIn(await undoLearning(workspace, "a"))).toEqual(["b"]);
  expect(await learned(workspace)).toEqual({ bridge: second });
});

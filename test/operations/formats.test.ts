import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gunzipSync } from "node:zlib";
import Database from "better-sqlite3";
import { expect, test } from "vitest";
import { restore } from "../../src/app/backup/restore.ts";
import { importStories } from "../../src/app/import/import.ts";
import { nearby } from "../../src/app/places/nearby.ts";
import { related } from "../../src/app/related/related.ts";
import { undoLearning } from "../../src/app/study/adoptions.ts";
import { reportStudy } from "../../src/app/study/report.ts";
import { train } from "../../src/app/train/train.ts";
import { FORMAT } from "../../src/store/migrations/migrate.ts";
import { idsOf, openWorkspace, scratch } from "../support/byway.ts";
import { describeStores } from "../support/postgres.ts";
import { clock, holdings, RECORDS } from "./newsroom.ts";

const FORMATS = Array.from({ length: FORMAT }, (_, at) => at + 1);

const pathOf = (format, name) => fileURLToPath(new URL(`fixtures/format-${format}/${name}`, import.meta.url));
const unzipped = (format, name) => gunzipSync(readFileSync(pathOf(format, name)));

/** It holds what it held, answers from its stored model, knows its stories again, and can be trained. */
async function expectWhole(workspace, format) {
  async function expectAnswers() {
    const picks = idsOf((await related(workspace, "fishing-0", { ranker: "cosine" })).items);
    expect(picks).toEqual(["music-1", ...Array(4).fill(expect.stringMatching(/fishing|crossing|late/))]);
    expect((await related(workspace, "crossing-0")).items).not.toEqual([]);
    expect((await nearby(workspace, "Bandung", { strategy: "nearest" })).items).not.toEqual([]);
  }
  expect(await holdings(workspace)).toEqual(JSON.parse(unzipped(format, "holdings.json.gz")));
  expect(Object.keys((await reportStudy(workspace, "spring")).rankers)).toEqual(["cosine", "serendipity"]);
  await expectAnswers();
  expect(await importStories(workspace, [RECORDS])).toMatchObject({ added: 0, skipped: [{ reason: "withdrawn" }] });
  await train(workspace, { topics: 4 });
  await expectAnswers();
}

test.each(FORMATS)("the stored database of format %i opens whole", async (format) => {
  const data = scratch();
  writeFileSync(join(data, "byway.db"), unzipped(format, "byway.db.gz"));
  await expectWhole(await openWorkspace({ data, clock, onWarning: expect.unreachable }), format);
});

test("what format 1 learned still shifts the weights, and can be undone step by step", async () => {
  const data = scratch();
  writeFileSync(join(data, "byway.db"), unzipped(1, "byway.db.gz"));
  const adoption = { study: "spring", rankers: ["bridge"], raterKind: "person", at: "2025-01-02T00:00:00.000Z" };
  const settings = {
    learned: { bridge: { closeness: 0.62, crossing: 2.1 } },
    adoptions: [
      { ...adoption, before: { bridge: { closeness: 0.12, crossing: 1.1 } } },
      { ...adoption, before: {} },
    ],
  };
  const old = new Database(join(data, "byway.db"));
  for (const [name, value] of Object.entries(settings))
    old.prepare("insert into settings values (?, ?)").run(name, JSON.stringify(value));
  old.close();

  const workspace = await openWorkspace({ data, clock });
  const learned = async () => (await workspace.trainedSnapshot()).learned;
  expect(await learned()).toEqual({ bridge: { closeness: 0, crossing: 1 } });
  await undoLearning(workspace);
  expect(await learned()).toEqual({ bridge: { closeness: -0.5, crossing: 0 } });
});

describeStores("the stored backup", (locate) => {
  test.each(FORMATS)("of format %i restores whole", async (format) => {
    const workspace = await openWorkspace({ ...(await locate()), clock, onWarning: expect.unreachable });
    await restore(workspace, pathOf(format, "backup.byway.gz"));
    await expectWhole(workspace, format);
  });
});

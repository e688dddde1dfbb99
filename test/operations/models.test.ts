import { expect, onTestFinished, test } from "vitest";
import { backUp } from "../../src/app/backup/backup.ts";
import { diagnose } from "../../src/app/doctor/doctor.ts";
import { listTopics } from "../../src/app/explore/topics.ts";
import { importStories } from "../../src/app/import/import.ts";
import { related } from "../../src/app/related/related.ts";
import { addRule } from "../../src/app/rules/rules.ts";
import { withdraw } from "../../src/app/takedown/withdraw.ts";
import { train } from "../../src/app/train/train.ts";
import { startServer } from "../../src/http/server.ts";
import { openWorkspace, scratch } from "../support/byway.ts";
import { describeStores } from "../support/postgres.ts";
import { eventually } from "../support/running.ts";
import { story } from "../support/stories.ts";
import { publishLargeModel, run, trainedAt } from "./support.ts";

const DAMAGE = {
  "cut short": (db, version) => db.deleteFrom("modelChunks").where("version", "=", version).where("part", "=", 3),
  "of an impossible size": (db, version) => db.updateTable("models").set({ size: 1e15 }).where("version", "=", version),
  "changed by a bit": async (db, version) => {
    const header = (query) => query.where("version", "=", version).where("part", "=", 0);
    const { bytes } = await header(db.selectFrom("modelChunks").select("bytes")).executeTakeFirst();
    bytes[20] ^= 1;
    await header(db.updateTable("modelChunks").set({ bytes })).execute();
  },
};

async function damageNewest({ store }, how = "cut short") {
  await (await DAMAGE[how](store.db, (await store.state()).model))?.execute();
}

const pickIds = async (workspace) => (await related(workspace, "fishing-0")).items.map(({ id }) => id);

describeStores("a stored model", (locate) => {
  test.each(Object.keys(DAMAGE))("that is %s gives way to the one before it, with a warning", async (how) => {
    const location = await locate();
    const workspace = await trainedAt(location);
    const picks = await pickIds(workspace);
    await train(workspace, { topics: 2 });
    await damageNewest(workspace, how);

    const warnings = [];
    const onWarning = (message) => warnings.push(message);
    expect(await pickIds(await openWorkspace({ ...location, onWarning }))).toEqual(picks);
    expect(await backUp(workspace, `${scratch()}/backup`, { onWarning })).toMatchObject({ hasModel: true });
    expect(warnings).toEqual([
      expect.stringMatching(/damaged.*byway train/),
      expect.stringMatching(/damaged.*left out/),
    ]);
    const { healthy, findings } = await diagnose(location);
    expect([healthy, findings.find(({ check }) => check === "model").level]).toEqual([false, "problem"]);
  });

  test("that is damaged is not kept as the next one's fallback", async () => {
    const location = await locate();
    const workspace = await trainedAt(location);
    const picks = await pickIds(workspace);
    for (const topics of [2, 3]) {
      await train(workspace, { topics });
      await damageNewest(workspace);
    }
    expect(await pickIds(await openWorkspace({ ...location, onWarning() {} }))).toEqual(picks);
  });

  test("is rebuilt by a command that finds none whole, with the same topic ids", async () => {
    const location = await locate();
    const workspace = await trainedAt(location);
    for (const topics of [2, 4]) await train(workspace, { topics });
    const [picks, topics] = [await pickIds(workspace), await listTopics(workspace)];
    expect(topics.some(({ id }) => id > 4)).toBe(true);
    await workspace.store.db.deleteFrom("modelChunks").execute();
    const { stdout, stderr } = await run(location, "related", "fishing-0", "--json");
    expect(stderr).toMatch(/damaged, so it is being trained again/);
    expect(JSON.parse(stdout).items.map(({ id }) => id)).toEqual(picks);
    expect(await listTopics(workspace)).toEqual(topics);
  });

  test("is rebuilt by a server", async () => {
    const location = await locate();
    const trained = await trainedAt(location);
    await train(trained, { topics: 4 });
    await damageNewest(trained);
    const workspace = await openWorkspace(location);
    const logs = [];
    const server = await startServer(workspace, {
      port: 0,
      checkSeconds: 0.05,
      logTo: { write: (line) => logs.push(line) },
    });
    onTestFinished(server.close);
    expect(logs.join()).toMatch(/newest model is damaged/);
    await eventually(() => logs.join().includes("training finished"));
    expect(workspace.isModelDamaged).toBe(false);
  });

  test("loads beside the old one in a server, which answers by the latest stories and rules meanwhile", async () => {
    const location = await locate();
    const [editor, server] = [await trainedAt(location), await openWorkspace(location)];
    server.keepAnswering(expect.unreachable);
    const [withdrawn, blocked, later] = await pickIds(server);
    const versionIn = async (workspace) => (await workspace.snapshot()).catalog.model.nextTopicId;
    const old = await versionIn(server);

    await withdraw(editor, withdrawn);
    await addRule(editor, { kind: "block", story: blocked });
    await importStories(editor, [[story("new", "fishing")]]);
    await publishLargeModel(editor);
    const { catalog, policy } = await server.snapshot();
    expect(catalog.model.nextTopicId).toBe(old);
    expect([catalog.metadata.get(withdrawn).state, policy.rules.length, catalog.stories.size]).toEqual([
      "withdrawn",
      1,
      42,
    ]);

    await withdraw(server, later);
    await server.loadNewestModel();
    expect(await versionIn(server)).toBe(old + 1);
    expect(await versionIn(editor)).toBe(old + 1);
    expect(await pickIds(server)).not.toContain(later);
    expect(await related(server, "new")).toEqual(await related(editor, "new"));
  });
});

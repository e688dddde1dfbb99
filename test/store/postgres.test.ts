import { expect, test } from "vitest";
import { importStories } from "../../src/app/import/import.ts";
import { Workspace } from "../../src/app/runtime/workspace.ts";
import { allPicks, clock, furnish, holdings } from "../operations/newsroom.ts";
import { run } from "../operations/support.ts";
import { openWorkspace, scratch } from "../support/byway.ts";
import { freePort } from "../support/cluster.ts";
import { cluster, describeWithPostgres, inPostgres } from "../support/postgres.ts";
import { eventually } from "../support/running.ts";
import { archive } from "../support/stories.ts";

const failureOf = (database) =>
  Workspace.open({ data: scratch(), database }).then(expect.unreachable, (error) => error);

test.each([
  "news.db",
  "mysql://byway:hunter2@127.0.0.1:1/news",
  "postgres://byway:hunter2/x@127.0.0.1:1/news",
  "postgres://byway:hunter2#x@127.0.0.1:1/news",
  "postgres://byway:hunter2@127.0.0.1:port/news",
])("refuses the URL %s without repeating it", async (url) => {
  const { kind, message } = await failureOf(url);
  expect([kind, message]).toEqual(["usage", expect.stringContaining("postgres://USER:PASSWORD@")]);
  expect(message).not.toContain("hunter2");
});

test("names a server that cannot be reached, and never the password", async () => {
  const port = await freePort();
  const location = { data: scratch(), database: `postgres://byway:hunter2@127.0.0.1:${port}/news?password=hunter2` };
  for (const command of ["list", "doctor", "worker"]) {
    const { status, stdout, stderr } = await run(location, command);
    expect([status, stdout + stderr]).toEqual([
      1,
      expect.stringContaining(`Cannot reach PostgreSQL at 127.0.0.1:${port}/news`),
    ]);
    expect(stdout + stderr).not.toContain("hunter2");
  }
});

describeWithPostgres("PostgreSQL", () => {
  test("says what is wrong with the login, the database or its encoding", async () => {
    const server = await cluster();
    const wrongLogin = await failureOf(server.urlOf("postgres").replace(server.password, "hunter2"));
    expect(wrongLogin.message).toMatch(/refused the login.*Check the user and the password/);
    expect((await failureOf(server.urlOf("nothing"))).message).toMatch(/no database 127.0.0.1:\d+\/nothing.*createdb/);
    const latin = await failureOf(await server.createDatabase("encoding 'LATIN1'"));
    expect(latin.message).toMatch(/has the encoding LATIN1, and Byway needs UTF-8/);
  });

  test("starts from many connections at once, beside another program's tables", async () => {
    const location = await inPostgres();
    await (await cluster()).query(
      "create table stories (theirs text); create table state (theirs text)",
      location.database,
    );
    const workspaces = await Promise.all(Array.from({ length: 6 }, () => openWorkspace(location)));
    await importStories(workspaces[0], [archive(1)], { defer: true });
    expect((await workspaces[5].snapshot()).catalog.metadata.size).toBe(6);
  });

  test("answers exactly as SQLite does", async () => {
    const [sqlite, postgres] = [
      await openWorkspace({ clock }),
      await openWorkspace({ ...(await inPostgres()), clock }),
    ];
    for (const workspace of [sqlite, postgres]) await furnish(workspace, scratch());
    expect(await allPicks(postgres)).toEqual(await allPicks(sqlite));
    expect(await holdings(postgres)).toEqual(await holdings(sqlite));
  });

  test("fails clearly while the server is down, gives up its locks, and goes on when it is back", async () => {
    const { store } = await openWorkspace(await inPostgres());
    const locks = await store.engine.openLocks();
    const server = await cluster();
    const cutOff = store.change(() => server.stop());
    await expect(cutOff).rejects.toMatchObject({ kind: "unavailable" });
    await expect(store.state()).rejects.toThrow(/Cannot reach PostgreSQL/);
    await eventually(() => locks.lost.aborted);
    await server.resume();
    expect(await store.change(async (_, revision) => revision)).toBe(1);
  });
});

import { expect, test } from "vitest";
import { createToken, listTokens, recogniseToken, revokeToken } from "../../src/app/access/tokens.ts";
import { importStories } from "../../src/app/import/import.ts";
import { WidgetCounter } from "../../src/app/widget/counter.ts";
import { deleteLogin, hasLogin, saveLogin } from "../../src/store/access.ts";
import { openWorkspace } from "../support/byway.ts";
import { describeStores } from "../support/postgres.ts";
import { story } from "../support/stories.ts";

describeStores("two replicas", (locate) => {
  async function openTwo() {
    const location = await locate();
    return [await openWorkspace(location), await openWorkspace(location)];
  }

  test("agree on tokens and logins", async () => {
    const [first, second] = await openTwo();
    const { token, ...listed } = await createToken(first, { site: "https://www.example.org/blog/" });
    expect(listed).toMatchObject({ site: "https://www.example.org/blog", source: "example.org/blog" });
    expect(await recogniseToken(second, token)).toEqual(listed);
    await revokeToken(second, listed.id);
    expect([await recogniseToken(first, token), await listTokens(first)]).toEqual([null, []]);

    const now = new Date("2026-01-01");
    await saveLogin(first.store.db, { hash: "a", ends: "2026-01-02T00:00:00.000Z" }, now);
    expect(await hasLogin(second.store.db, "a", now)).toBe(true);
    await deleteLogin(second.store.db, "a");
    expect(await hasLogin(first.store.db, "a", now)).toBe(false);
  });

  test("add up the clicks on a pick", async () => {
    const workspaces = await openTwo();
    const ids = [];
    await importStories(workspaces[0], [[story("a", "music")]], { defer: true, onStory: (id) => ids.push(id) });
    const counters = workspaces.map((workspace) => new WidgetCounter(workspace));
    for (const counter of counters) {
      await counter.countPick(ids[0]);
      await counter.flush({ wait: true });
    }
    expect(await counters[0].mostClicked(1, 5)).toMatchObject([{ externalId: "a", clicks: 2 }]);
  });
});

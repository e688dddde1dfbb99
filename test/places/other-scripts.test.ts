import { expect, test } from "vitest";
import { importStories } from "../../src/app/import/import.ts";
import { storiesAt } from "../../src/app/places/describe.ts";
import { searchPlaces } from "../../src/app/places/resolve.ts";
import { outdatePlaces } from "../../src/store/migrations/format-2/outdated-places.ts";
import { openWorkspace } from "../support/byway.ts";

const BRIDGE = { id: "bridge", title: "Новый мост", text: "В Казани открыли новый мост.", language: "ru" };
const MARKET = { id: "market", title: "A new market", text: "A market opened in Oslo.", language: "en" };

test("a place's stories are found by its name in their script", async () => {
  const workspace = await openWorkspace();
  await importStories(workspace, [[BRIDGE]]);
  expect((await storiesAt(workspace, "Казань")).total).toBe(1);
  expect((await searchPlaces(workspace, "казани"))[0].name).toBe("Kazan");
});

test("stories that format 1 left without places get them at the next import", async () => {
  const workspace = await openWorkspace();
  const { db } = workspace.store;
  await importStories(workspace, [[BRIDGE]]);
  await db.updateTable("footprints").set({ footprint: '{"about":[]}' }).execute();
  await outdatePlaces({ db });
  await importStories(workspace, [[MARKET]]);
  expect((await storiesAt(workspace, "Kazan")).total).toBe(1);
});

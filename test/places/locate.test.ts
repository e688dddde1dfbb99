import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { locateStories } from "../../src/app/analyse/locate.ts";
import { importStories } from "../../src/app/import/import.ts";
import { describePlace, storiesAt } from "../../src/app/places/describe.ts";
import { homeOf, setHome } from "../../src/app/places/homes.ts";
import { mapOfStories } from "../../src/app/places/map.ts";
import { nearFilter } from "../../src/app/places/near-filter.ts";
import { nearby } from "../../src/app/places/nearby.ts";
import { addPlaces, listPlaces, removePlaces } from "../../src/app/places/own-places.ts";
import { searchPlaces } from "../../src/app/places/resolve.ts";
import { placesOf } from "../../src/app/places/story-places.ts";
import { withdraw } from "../../src/app/takedown/withdraw.ts";
import { train } from "../../src/app/train/train.ts";
import { describeNearby } from "../../src/cli/place-views.ts";
import { openWorkspace, scratch } from "../support/byway.ts";
import { INDONESIA, picked, storiesIn, storyIn, trainedOn } from "./fixtures.ts";

async function imported(records, options = {}) {
  const workspace = await openWorkspace();
  await importStories(workspace, [records], options);
  return workspace;
}

const footprints = ({ store }) =>
  store.db.selectFrom("footprints").select(["storyId", "footprint"]).orderBy("storyId").execute();

describe("locating", () => {
  test("works off its backlog once, even when it runs twice at once", async () => {
    const workspace = await imported(INDONESIA, { places: false });
    expect((await storiesAt(workspace, "Indonesia")).total).toBe(0);
    await Promise.all([locateStories(workspace), locateStories(workspace)]);
    expect((await storiesAt(workspace, "Indonesia")).total).toBe(INDONESIA.length);

    const before = await workspace.store.state();
    expect(await locateStories(workspace, { settle: true })).toBe(0);
    expect(await workspace.store.state()).toEqual(before);
  });

  test("keeps to the ids that it is given", async () => {
    const ids = [];
    const workspace = await imported(INDONESIA, { places: false, onStory: (id) => ids.push(id) });
    await locateStories(workspace, { ids: ids.slice(0, 2) });
    expect((await footprints(workspace)).map(({ storyId }) => storyId)).toEqual(ids.slice(0, 2).sort());
  });

  test("finds the same in threads", async () => {
    const records = ["Lima", "Oslo", "Nairobi", "Hanoi"].flatMap((city) => storiesIn(city, city, "music", 200));
    const [alone, together] = [await imported(records, { threads: 1 }), await imported(records, { threads: 2 })];
    expect(await footprints(together)).toEqual(await footprints(alone));
    expect((await storiesAt(together, "Kenya")).total).toBe(200);
  });

  test("an edit drops the old places at once, and a purge erases them", async () => {
    const workspace = await imported([storyIn("Lima", "moved", "music")]);
    expect((await storiesAt(workspace, "Lima")).total).toBe(1);
    await importStories(workspace, [[storyIn("Oslo", "moved", "music")]], { places: false });
    expect((await storiesAt(workspace, "Lima")).total).toBe(0);
    await withdraw(workspace, "moved", { purge: true });
    expect(await footprints(workspace)).toEqual([]);
  });

  test("a story is tied to the place that it is about, and not to one that it mentions", async () => {
    const record = storyIn("Nairobi", "tour", "music");
    const workspace = await imported([{ ...record, text: `${record.text} The choir once sang in Oslo.` }]);
    const [{ id }] = (await storiesAt(workspace, "Nairobi")).items;
    expect(await placesOf(workspace, id)).toMatchObject([
      { name: "Nairobi", about: true },
      { name: "Oslo", about: false },
    ]);
    expect((await storiesAt(workspace, "Oslo")).total).toBe(0);
  });
});

describe("a source's home", () => {
  const paris = storyIn("Paris", "paris", "music", { source: "herald" });

  test("decides between namesakes, and changing it moves the stories", async () => {
    const workspace = await imported([paris]);
    expect(picked(await storiesAt(workspace, "France"))).toEqual(["paris"]);
    expect(await setHome(workspace, "Herald", "Lamar County, Texas")).toMatchObject({
      source: "herald",
      learned: false,
    });
    expect(picked(await storiesAt(workspace, "Texas"))).toEqual(["paris"]);
    await setHome(workspace, "herald", { learn: true });
    expect(picked(await storiesAt(workspace, "France"))).toEqual(["paris"]);
  });

  test("is learned from the archive, and is the same after training however the stories arrived", async () => {
    const early = [paris, ...["Lima", "Oslo", "Hanoi", "Nairobi", "Quito"].map((city) => storyIn(city, city, "music"))];
    const late = storiesIn("Reno, Lamar County, Texas", "reno", "farming", 5);
    const workspace = await imported(early, { source: "herald" });
    await importStories(workspace, [late], { source: "herald" });
    expect((await homeOf(workspace, "herald")).place).toBeNull();

    await train(workspace, { topics: 2 });
    const atOnce = await imported([...late, ...early], { source: "herald" });
    expect((await homeOf(workspace, "herald")).place.label).toMatch(/Texas/);
    expect(await footprints(workspace)).toEqual(await footprints(atOnce));
  });
});

test("the user's own places are found in stored stories, until they are removed", async () => {
  const workspace = await imported([storyIn("Quillon Wharf", "wharf", "fishing")]);
  const file = join(scratch(), "quarters.csv");
  writeFileSync(file, "name,lat,lon\nQuillon Wharf,53.41,-2.99\nTarnside,53.42,-2.95\n");
  expect(await addPlaces(workspace, file)).toEqual({ places: 2, relocated: 1 });
  expect(await addPlaces(workspace, file)).toEqual({ places: 2, relocated: 0 });
  expect(picked(await storiesAt(workspace, "England"))).toEqual(["wharf"]);

  await setHome(workspace, "courier", "Tarnside");
  await expect(removePlaces(workspace, "quarters.csv")).rejects.toThrow(/is the home of "courier"/);
  await removePlaces(workspace, "quillon wharf");
  expect(await listPlaces(workspace)).toMatchObject([{ name: "Tarnside", file: "quarters.csv" }]);
  expect((await storiesAt(workspace, "England")).total).toBe(0);
});

describe("looking places up", () => {
  test("a place has its parents, and the landscape that its stories tell of", async () => {
    const lead = "The forest is close to the houses in Nairobi.";
    const place = await describePlace(await imported(storiesIn("Nairobi", "n", "music", 2, { lead })), "nairobi");
    expect(place.parents.map(({ name }) => name)).toEqual(expect.arrayContaining(["Kenya", "Africa"]));
    expect(place.landscape).toContain("forest");
    expect(place.stories).toBe(2);
  });

  test("an ambiguous name means the best known place, or the one that the archive is about", async () => {
    const bare = await describePlace(await openWorkspace(), "Paris");
    expect(bare.country).toBe("FR");
    expect(bare.alternatives.map(({ label }) => label)).toContain("Paris, Texas, United States");
    const texan = await describePlace(await imported(storiesIn("Paris, Texas", "p", "music", 5)), "Paris");
    expect([texan.country, texan.alternatives[0].country]).toEqual(["US", "FR"]);
  });

  test("no two choices read the same, and a list of picks names them in one line", async () => {
    const workspace = await trainedOn(INDONESIA);
    const answer = await nearby(workspace, "Bandung");
    for (const places of [[answer.place, ...answer.alternatives], await searchPlaces(workspace, "Bandung")]) {
      const labels = places.map(({ label }) => label);
      expect(labels).toEqual([...new Set(labels)]);
    }
    expect(describeNearby(answer).split("\n").at(-1)).toMatch(
      /^The name can also mean .*"Bandung, East Java, Indonesia"/,
    );
    const { message } = await nearby(workspace, "Portto").catch((error) => error);
    expect(message.match(/"Porto, Portugal"/g)).toHaveLength(1);
  });

  test("in a regional archive, a name with no stories means the town of that region, unless it is tiny", async () => {
    const workspace = await imported(storiesIn("Cincinnati", "c", "music", 3));
    expect((await describePlace(workspace, "Oxford")).label).toBe("Oxford, Ohio, United States");
    expect((await describePlace(workspace, "London")).country).toBe("GB");
    expect((await searchPlaces(workspace, "Cinc"))[0].name).toBe("Cincinnati");
  });

  test("a misspelt name finds near spellings", async () => {
    const workspace = await openWorkspace();
    await expect(describePlace(workspace, "Bandungg")).rejects.toThrow(/Did you mean "Bandung, West Java, Indonesia"/);
    expect((await searchPlaces(workspace, "Nairobbi"))[0].name).toBe("Nairobi");
  });

  test.each(["-6.92,107.61", " -6.92, 107.61 ", "−6.92 107.61", "6.92°S, 107.61°E", "(-6.92; 107.61)"])(
    "%j is a position",
    async (typed) => expect((await describePlace(await openWorkspace(), typed)).name).toBe("Bandung"),
  );

  test.each([["91,0"], ["0,-180.5"], [""], ["12"], ["1,2,3"], [{ lat: Number.NaN, lon: 0 }], [{ lat: 1 }]])(
    "%j is refused",
    async (where) => expect(describePlace(await openWorkspace(), where)).rejects.toMatchObject({ kind: "usage" }),
  );
});

test("the map has the places and clusters within its bounds", async () => {
  const workspace = await trainedOn(INDONESIA);
  const map = await mapOfStories(workspace, { bounds: { south: 0, north: 10, west: 94, east: 99 } });
  expect(map.places).toMatchObject([{ name: "Banda Aceh", stories: 9 }]);
  expect(map.clusters).toMatchObject([{ area: "Banda Aceh", stories: 9 }]);
  expect(map.towns.map(({ name }) => name)).toContain("Banda Aceh");
  expect((await mapOfStories(workspace)).clusters).toHaveLength(2);
});

test("the filter for picks near a place admits its stories, and says how far they are", async () => {
  const workspace = await trainedOn(INDONESIA);
  const stories = [...(await workspace.snapshot()).catalog.stories.values()];
  const near = await nearFilter(workspace, "Lembang", 5);
  const admitted = stories.filter(near.admits).map(({ meta }) => meta);
  expect(admitted).toMatchObject([{ externalId: "lembang-farming" }]);
  expect(near.placeDistance(admitted[0].id)).toMatchObject({ place: { name: "Lembang" }, distanceKm: 0 });
  expect(stories.filter((await nearFilter(workspace, "Indonesia")).admits)).toHaveLength(INDONESIA.length);
});

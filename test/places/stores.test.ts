import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { locateStories } from "../../src/app/analyse/locate.ts";
import { importStories } from "../../src/app/import/import.ts";
import { storiesAt } from "../../src/app/places/describe.ts";
import { listHomes, setHome } from "../../src/app/places/homes.ts";
import { nearby } from "../../src/app/places/nearby.ts";
import { addPlaces, removePlaces } from "../../src/app/places/own-places.ts";
import { placesOf } from "../../src/app/places/story-places.ts";
import { scratch } from "../support/byway.ts";
import { describeStores } from "../support/postgres.ts";
import { INDONESIA, picked, storyIn, trainedOn } from "./fixtures.ts";

describeStores("places", (newLocation) => {
  test("are found, moved by homes and own places, and recommended", async () => {
    const workspace = await trainedOn(INDONESIA, await newLocation());
    const answer = await nearby(workspace, "Bandung", { strategy: "unusual-nearby" });
    expect(picked(answer)).toEqual(["bandung-music", "lembang-farming"]);
    expect(await placesOf(workspace, answer.items[0].id)).toMatchObject([{ name: "Bandung" }]);

    const later = [storyIn("Paris", "paris", "music"), storyIn("Quillon Wharf", "wharf", "fishing")];
    await importStories(workspace, [later], { source: "herald", places: false });
    await Promise.all([locateStories(workspace), locateStories(workspace)]);
    await setHome(workspace, "herald", "Lamar County, Texas");
    expect(await listHomes(workspace)).toContainEqual(expect.objectContaining({ source: "herald", stories: 2 }));

    const file = join(scratch(), "quarters.csv");
    writeFileSync(file, "name,lat,lon\nQuillon Wharf,33.7,-95.5\n");
    await addPlaces(workspace, file);
    expect(picked(await storiesAt(workspace, "Texas")).sort()).toEqual(["paris", "wharf"]);
    await removePlaces(workspace, file);
    expect(picked(await storiesAt(workspace, "Texas"))).toEqual(["paris"]);
  });
});

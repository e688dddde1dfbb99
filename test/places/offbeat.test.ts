import { expect, test } from "vitest";
import { nearby } from "../../src/app/places/nearby.ts";
import { addRule } from "../../src/app/rules/rules.ts";
import { archive, prose, story } from "../support/stories.ts";
import { INDONESIA, picked, storiesIn, storyIn, trainedOn } from "./fixtures.ts";

test("by default, what is unusual for the town comes first, and a running story is told once", async () => {
  const answer = await nearby(await trainedOn(INDONESIA), "Banda Aceh");
  expect(answer.strategy).toBe("offbeat");
  expect(picked(answer)).toEqual(["aceh-music", expect.stringMatching(/^aceh-fishing/)]);
  expect(answer.items[0].reason.kind).toBe("unusual");
  expect(answer.note).toBe("No further story within 50 km is both clearly local and worth a look.");
});

test("a neighbouring town's story must be plainly about that town, or be placed there by an editor", async () => {
  const text = `The dairy in Lembang has a new herd. ${prose("farming", 1)} Farmers in Lembang are glad.`;
  const workspace = await trainedOn([
    ...storiesIn("Bandung", "rail", "railway", 8),
    story("herd", "farming", { text }),
  ]);
  expect(picked(await nearby(workspace, "Lembang"))).toContain("herd");
  expect(picked(await nearby(workspace, "Bandung"))).not.toContain("herd");
  await addRule(workspace, { kind: "place", story: "herd", place: "Lembang" });
  expect(picked(await nearby(workspace, "Bandung"))).toContain("herd");
});

test("a list stays empty before it takes a far story, unless a wider circle is asked for", async () => {
  const workspace = await trainedOn(INDONESIA);
  expect(picked(await nearby(workspace, "Jakarta"))).toEqual([]);
  expect(picked(await nearby(workspace, "Jakarta", { maxDistance: 400 }))).toContain("bandung-music");
});

test("a death is no surprise", async () => {
  const obituary = storyIn("Bandung", "obituary", "fishing", { title: "Skipper dies in Bandung at 90" });
  const workspace = await trainedOn([...INDONESIA, obituary]);
  expect(picked(await nearby(workspace, "Bandung", { strategy: "unusual-nearby" }))).toContain("obituary");
  expect(picked(await nearby(workspace, "Bandung"))).not.toContain("obituary");
});

test("a dull story is left out, unless the archive is too small to spare it", async () => {
  const on = (town, id, words) => {
    const sentences = words.split(" ").map((word) => `It was the ${word}, the ${word} and the ${word}.`);
    return storyIn(town, id, "music", {
      text: `The news is from ${town}. ${sentences.join(" ")}`,
      lat: 59.91,
      lon: 10.75,
    });
  };
  const match = "league season match goal coach win game players victory defeat";
  const inOslo = [
    on("Oslo", "oslo-match", match),
    on("Oslo", "oslo-museum", "museum ancient discovered species visitors researchers century rare artist village"),
  ];
  expect(picked(await nearby(await trainedOn([...archive(130), ...inOslo]), "Oslo"))).toEqual(["oslo-museum"]);
  expect(picked(await nearby(await trainedOn([...archive(), ...inOslo]), "Oslo"))).toEqual([
    "oslo-museum",
    "oslo-match",
  ]);
});

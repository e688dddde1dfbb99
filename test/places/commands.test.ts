import { expect, test } from "vitest";
import { runCli, scratch, writeLines } from "../support/byway.ts";
import { INDONESIA, picked, trainedOn } from "./fixtures.ts";

test("nearby takes a southern latitude however it is split, and still refuses what is no option", async () => {
  const { data } = (await trainedOn(INDONESIA)).location;
  for (const position of [["-6.92,107.61"], ["-6.92,", "107.61"], ["-6.92, 107.61"]]) {
    const { stdout } = await runCli(data, ["nearby", ...position, "--limit", "1", "--json"]);
    expect(picked(JSON.parse(stdout))).toEqual(["bandung-music"]);
  }
  const mistakes = [
    [["Bandung", "--limt", "1"], 2, /unknown option '--limt'/],
    [["-96,107"], 2, /lat must be a number from -90 to 90/],
    [["Bandung", "--strategy", "best"], 2, /Choose one of nearest/],
    [["Bandungg"], 1, /Did you mean/],
  ];
  for (const [args, status, message] of mistakes) {
    expect(await runCli(data, ["nearby", ...args])).toEqual({
      status,
      stdout: "",
      stderr: expect.stringMatching(message),
    });
  }
});

test("nearby prints the distance to a town, and none to a region that the reader may be in", async () => {
  const region = {
    id: "region",
    title: "Rice harvest in West Java",
    text: "Farmers in West Java brought in the rice.",
  };
  const { data } = (await trainedOn([...INDONESIA, region])).location;
  const { stdout } = await runCli(data, ["nearby", "Bandung", "--strategy", "nearest", "--limit", "30"]);
  expect(stdout).toContain("Bandung, 0 km · ");
  expect(stdout).toContain("   West Java · ");
});

test("place shows a name of several words, with its usual topics", async () => {
  const { stdout } = await runCli((await trainedOn(INDONESIA)).location.data, ["place", "Banda", "Aceh"]);
  expect(stdout).toMatch(/^Banda Aceh, Aceh, Indonesia\n/);
  expect(stdout).toMatch(/Usual topics: .+ \(in 9 stories from in and around Banda Aceh\)/);
});

test("geoparse gives offsets into the text as it was written, and stores nothing", async () => {
  const data = scratch();
  const text = "🎻  &amp;\r\n\r\n\r\n<b>Rain</b> fell in Nairobi.";
  const file = writeLines("notes.jsonl", [{ id: "a", text }, "{broken", { id: "b", text: "Nothing here." }]);
  const { stdout, stderr } = await runCli(data, ["geoparse", file]);
  const start = text.indexOf("Nairobi");
  expect(
    stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line)),
  ).toMatchObject([
    { id: "a", places: [{ start, end: start + 7, text: "Nairobi", name: "Nairobi", kind: "city", demonym: false }] },
    { id: "b", places: [] },
  ]);
  expect(stderr).toMatch(/line 2/);
  expect(JSON.parse((await runCli(data, ["list", "--json"])).stdout)).toEqual([]);
});

test("a home that is set ahead of time guides geoparse", async () => {
  const data = scratch();
  await runCli(data, ["gazetteer", "home", "herald", "Lamar", "County,", "Texas"]);
  expect((await runCli(data, ["gazetteer", "home"])).stdout).toMatch(/herald +0 +set +Lamar County, Texas/);
  const { stdout } = await runCli(data, ["geoparse", "-"], '{"source": "herald", "text": "It rained in Paris."}');
  expect(JSON.parse(stdout).places[0].lon).toBeCloseTo(-95.6, 0);
});

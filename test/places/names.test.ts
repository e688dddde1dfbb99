import { expect, test } from "vitest";
import { importStories } from "../../src/app/import/import.ts";
import { nearby } from "../../src/app/places/nearby.ts";
import { withdraw } from "../../src/app/takedown/withdraw.ts";
import { loadGazetteer } from "../../src/geo/gazetteer/gazetteer.ts";
import { geoparse } from "../../src/geo/geoparser/geoparse.ts";
import { prose, story } from "../support/stories.ts";
import { INDONESIA, picked, trainedOn } from "./fixtures.ts";

let made = 9000;
const told = (id, title, lead) => story(id, [], { title, text: `${lead} ${prose("music", made++)}` });
const several = (count, make) => Array.from({ length: count }, (_, n) => make(n));
const near = async (workspace, town) =>
  picked(await nearby(workspace, town, { strategy: "nearest", maxDistance: 20, limit: 50 }));

const transfer = told("transfer", "An offer from Porto", "He has a new offer from Porto. He flies to Porto soon.");
const matches = several(12, (n) => told(`match-${n}`, "Porto win again", "Fans cheered as Porto scored twice."));

test("a town that is only named in longer names is the main place of a story that dwells on it", async () => {
  const gazetteer = await loadGazetteer();
  const home = gazetteer.byId("country:ID");
  const story = {
    title: "Polres Dumai gelar kerja bakti",
    text: "Anggota Polres Dumai membersihkan pasar di Riau. Kapolres Dumai ikut hadir, dan warga memuji Polres Dumai. Kata Kapolres Dumai, kerja bakti akan diulang.",
    language: "id",
    home,
  };
  expect(geoparse(gazetteer, story).main.name).toMatch(/Dumai/);
  const passing = { ...story, title: "Harga beras naik", text: "Pemerintah menaikkan pajak, kata Budi Dumai." };
  expect(geoparse(gazetteer, passing).main?.name ?? "").not.toMatch(/Dumai/);
});

test("a club's stories are not its town's, but one that is set there is", async () => {
  const tram = told("tram", "A new tram", "A tram line has opened in Porto.");
  expect(await near(await trainedOn([...INDONESIA, ...matches, transfer, tram]), "Porto")).toEqual(["tram"]);
});

test("a story that is set in a town keeps it, though it mostly uses the name as a club's stories do", async () => {
  const wins = several(12, (n) => told(`win-${n}`, "Bari win again", "Fans cheered as Bari scored twice."));
  const lead = "Police closed a market in Bari. Bari has had enough. Bari wants clean streets, and Bari will get them.";
  const market = told("market", "Bari shuts its market", lead);
  expect(await near(await trainedOn([...INDONESIA, ...wins, market]), "Bari")).toEqual(["market"]);
});

test("a name that qualifies a noun says nothing against its town, but does not bring back a club", async () => {
  const trades = ["bakery", "tailor", "bookshop", "laundry"];
  const shops = trades.map((trade) => told(trade, `Porto ${trade} closes`, `A Porto ${trade} has shut.`));
  expect(await near(await trainedOn([...INDONESIA, ...shops]), "Porto")).toHaveLength(4);
  const coach = told("coach", "Porto coach leaves", "The Porto coach has resigned.");
  expect(await near(await trainedOn([...INDONESIA, ...matches, coach]), "Porto")).toEqual([]);
});

test("what a name means follows the public stories as they come and go", async () => {
  const workspace = await trainedOn([...INDONESIA, transfer]);
  expect(await near(workspace, "Porto")).toEqual(["transfer"]);
  await importStories(workspace, [matches]);
  expect(await near(workspace, "Porto")).toEqual([]);
  for (const { id } of matches) await withdraw(workspace, id);
  expect(await near(workspace, "Porto")).toEqual(["transfer"]);
});

test("a town keeps a story that names its region, however the archive uses the name", async () => {
  const quake = told("quake", "Quake shakes Bologna", "A quake shook Bologna. Roads in Emilia-Romagna cracked.");
  const wins = several(12, (n) => told(`win-${n}`, "Bologna win again", "Fans cheered as Bologna scored twice."));
  expect(await near(await trainedOn([...INDONESIA, ...wins, quake]), "Bologna")).toEqual(["quake"]);
});

test("a name that other stories have in lower case is a word", async () => {
  const word = several(12, (n) =>
    told(`word-${n}`, "Knee trouble", `A ${prose("farming", n, 1).split(" ")[1]} hurt bursa number ${n}.`),
  );
  const doubtful = told("doubtful", "News from Bursa", "The news came from Bursa. More is to come from Bursa.");
  expect(await near(await trainedOn([...INDONESIA, doubtful]), "Bursa")).toEqual(["doubtful"]);
  expect(await near(await trainedOn([...INDONESIA, doubtful, ...word]), "Bursa")).toEqual([]);
});

test("a newsroom's dateline does not make a story local, but a correspondent's does", async () => {
  const filed = (town, n) => told(`${town}-${n}`, "Rates to rise", `${town.toUpperCase()} (Wire) - Rates will rise.`);
  const workspace = await trainedOn([...INDONESIA, ...several(20, (n) => filed("Oslo", n)), filed("Helsinki", 0)]);
  expect([await near(workspace, "Oslo"), await near(workspace, "Helsinki")]).toEqual([[], ["Helsinki-0"]]);
});

test("a story that is likely about an area keeps it, though the archive has the name mostly in a court's", async () => {
  const cases = several(12, (n) => told(`case-${n}`, "Verdict due", "The West Bank Chamber will rule soon."));
  const raid = told("raid", "West Bank roads shut", "West Bank roads were shut, and West Bank schools closed.");
  const workspace = await trainedOn([...INDONESIA, ...cases, raid]);
  expect(picked(await nearby(workspace, "West Bank", { strategy: "nearest" }))).toContain("raid");
});

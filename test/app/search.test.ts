import { expect, test } from "vitest";
import { pageOfStories } from "../../src/app/explore/pages.ts";
import { seededRandom } from "../../src/math/random.ts";
import { createSearchFilters } from "../../src/store/migrations/format-2/search-filters.ts";
import { idsOf, openByway, openWorkspace, scratch } from "../support/byway.ts";
import { describeStores } from "../support/postgres.ts";
import { archive, prose, story } from "../support/stories.ts";

const STORIES = [
  ["es", "Más dinero", "El gobierno de Córdoba aprobó más dinero para la educación y la energía del país.", "es"],
  ["cafe", "A new use for the station", "The new café that Zoë runs was opened on Monday in Łódź."],
  ["de", "Züge fahren wieder", "Die neue Eisenbahnbrücke ist seit Montag in Betrieb, sagt Bauer Schwein.", "de"],
  ["tr", "Yeni proje", "İzmir'de belediye yeni bir proje başlattı. Işık için ihale yapıldı.", "tr"],
  ["ja", "お知らせ", "東京都は新しい図書館を開いた。", "ja"],
  ["ar", "خبر", "قال أَحْمَد إن المدرسة مفتوحة.", "ar"],
  ["r12", "A bus is cut", "The council will cut bus route 12 in the spring, and 11 of 9,000 stops. Who minds?"],
  ["r47", "New bus stops", "The operator has added three stops to bus route 47 near the hospital."],
  ["phones", "Phones in 1947", "Since 9/11 the U.S. and the WHO have used 3G phones."],
  ["play", "A play", "To be or not to be, she asked. The house was white. Houses stood empty."],
  ["visit", "A visit", "They came to be seen at the White House, or not."],
].map(([id, title, text, language = "en"]) => ({ id, title, text, language }));

const FOUND = {
  cafe: ["cafe"],
  "CAFÉ zoe lodz": ["cafe"],
  "Zoe\u0308": ["cafe"],
  "energia educacion cordoba": ["es"],
  energías: ["es"],
  Brücke: ["de"],
  "brücken Eisenbahn": ["de"],
  Wein: [],
  izmir: ["tr"],
  "İZMİR ışık": ["tr"],
  ISIK: ["tr"],
  "東京 図書館": ["ja"],
  京東: [],
  احمد: ["ar"],
  "route 47": ["r47"],
  47: ["r47"],
  9000: ["r12"],
  "9/11": ["phones"],
  "11/9": [],
  "3g US": ["phones"],
  WHO: ["phones"],
  who: ["phones", "r12"],
  "white houses": ["play", "visit"],
  '"white house"': ["visit"],
  "“White House” seen": ["visit"],
  '"white houses"': [],
  '"white house': ["play", "visit"],
  '"to be or not to be"': ["play"],
  "new use for the stat": ["cafe"],
  '"" - %': [],
};

async function expectAllFound(byway) {
  const found = {};
  for (const query in FOUND) found[query] = idsOf(await byway.search(query)).sort();
  expect(found).toEqual(FOUND);
}

describeStores("search", (newLocation) => {
  test("finds numbers, phrases, parts of compounds and words without their accents, trained or not", async () => {
    const byway = await openByway(await newLocation());
    await byway.import([...archive(), ...STORIES], { places: false });
    await expectAllFound(byway);
    await byway.train({ topics: 4 });
    await expectAllFound(byway);
  });

  test("an upgrade gives stored stories the filters that an import would, and a purge takes one along", async () => {
    const location = await newLocation();
    const byway = await openByway(location);
    await byway.import(STORIES, { places: false });
    const { db, engine } = (await openWorkspace(location)).store;
    const stored = () => db.selectFrom("searchFilters").selectAll().orderBy("storyId").execute();
    const imported = await stored();
    await db.schema.dropTable("searchFilters").execute();
    await createSearchFilters({ db, schema: db.schema, bytes: engine.kind === "sqlite" ? "blob" : "bytea" });
    expect(await stored()).toEqual(imported);

    const { id } = await byway.withdraw("cafe", { purge: true });
    expect(await stored()).toEqual(imported.filter(({ storyId }) => storyId !== id));
    expect(await stored()).toHaveLength(STORIES.length - 1);
  });

  test("follows edits and withdrawals, and reads only the headline of a paid story", async () => {
    const byway = await openByway(await newLocation());
    const paid = { id: "paid", title: "Budget of 2031", text: "The mayor hid 750 pounds.", paid: true };
    await byway.import([paid, story("edited", "music", { text: "Route 88 runs." })], { includePaid: true });
    expect(idsOf(await byway.search("2031"))).toEqual(["paid"]);
    expect(await byway.search("750")).toEqual([]);
    expect(idsOf(await byway.search("88"))).toEqual(["edited"]);
    await byway.import([story("edited", "music", { text: "Route 99 runs." })]);
    expect(await byway.search("88")).toEqual([]);
    expect(idsOf(await byway.search("99"))).toEqual(["edited"]);
    await byway.withdraw("edited");
    expect(await byway.search("99")).toEqual([]);
  });
});

test("copies are listed once, and one stands in for another that is withdrawn", async () => {
  const byway = await openByway();
  const text = `${prose("fishing", 5)} A narwhal came.`;
  await byway.import([story("wire", [], { text })], { source: "wire" });
  await byway.import([story("reprint", [], { text: `${text} More soon.`, url: "https://other.example/1" })]);
  const [first, ...others] = await byway.search("narwhal");
  expect(others).toEqual([]);
  await byway.withdraw(first.id);
  expect(idsOf(await byway.search("narwhal"))).toEqual([first.externalId === "wire" ? "reprint" : "wire"]);
});

test("a headline counts most, then words side by side, then words apart", async () => {
  const byway = await openByway();
  await byway.import([
    story("apart", [], { text: `The otter left. ${prose("fishing", 1)} The sanctuary shut.` }),
    story("together", [], { text: `${prose("farming", 2)} The otter sanctuary shut.` }),
    story("headline", "music", { title: "Otter sanctuary shuts" }),
  ]);
  expect(idsOf(await byway.search("otter sanctuary"))).toEqual(["headline", "together", "apart"]);
});

test("any run of a story's words finds it as a phrase", async () => {
  const byway = await openByway();
  const records = archive(3);
  await byway.import(records, { places: false });
  const random = seededRandom(1);
  for (const { text } of records) {
    const start = Math.floor(random() * 5);
    const phrase = text
      .split(".")[0]
      .replace(",", "")
      .split(" ")
      .slice(start, start + 3)
      .join(" ");
    const having = records.filter((record) => new RegExp(`\\b${phrase}\\b`, "i").test(record.text.replaceAll(",", "")));
    expect(idsOf(await byway.search(`"${phrase}"`)).sort(), phrase).toEqual(having.map(({ id }) => id).sort());
  }
});

test("over a thousand matches are counted by estimate, and their pages neither repeat nor skip", async () => {
  const data = scratch();
  const byway = await openByway({ data });
  const notes = Array.from({ length: 1200 }, (_, n) => ({ id: n, title: `Note ${n}`, text: `${n} otters.` }));
  await byway.import(notes, { places: false, threads: 1 });
  const workspace = await openWorkspace({ data });
  const page = (offset) => pageOfStories(workspace, { q: "otter", limit: 100, offset });
  expect(await page(0)).toMatchObject({ total: 1200, isEstimate: true });
  expect(await page(1100)).toMatchObject({ total: 1200, isEstimate: false });
  const all = idsOf(await byway.search("otter", { limit: 9999 }));
  expect(new Set(all).size).toBe(1200);
  for (const offset of [900, 1000])
    expect(idsOf((await page(offset)).stories)).toEqual(all.slice(offset, offset + 100));
  await expect(page(10_001)).rejects.toThrow("Add a word");
});

import { describe, expect, test } from "vitest";
import { importStories } from "../../src/app/import/import.ts";
import { describePlace } from "../../src/app/places/describe.ts";
import { nearby } from "../../src/app/places/nearby.ts";
import { addRule } from "../../src/app/rules/rules.ts";
import { loadGazetteer } from "../../src/geo/gazetteer/gazetteer.ts";
import { evidenceFor } from "../../src/geo/geoparser/evidence.ts";
import { STRATEGY_NAMES } from "../../src/recommend/places/strategies/strategies.ts";
import { prose, story } from "../support/stories.ts";
import { INDONESIA, storiesIn, trainedOn } from "./fixtures.ts";

const gazetteer = await loadGazetteer();

test.each([
  ["Derby", "Derby opens a lido", "A lido has opened in Derby, near Nottingham.", "about"],
  ["Leeds", "A new lido", "Swimmers in Leeds have a lido, the first in Leeds. Leeds paid for it.", "about"],
  ["Utah", "Tributes to an actor", "He died at home in Utah. He had founded a festival in Utah.", "mention"],
  ["Derby", "A life in clay", "The potter, who grew up in Derby, now works in London.", "mention"],
  ["Leeds", "Rates to rise", "LEEDS (Wire) - The bank will raise its rates.", "dateline"],
  ["Leeds", "Leeds to get a tram", "A tram will run in Leeds, the minister said in London.", "mention"],
  ["Milan", "Milan sign a winger", "He joins Milan from a smaller club.", null],
  ["Derby", "Colt wins again", "He won at Doncaster, and may get the Derby trip at Epsom.", null],
  ["Banks, England", "Banks fined", "Banks in Preston and Southport were fined. Banks must do better.", null],
  ["Seoul", "Film roles ranked", "He sings Soul in the last of them.", null],
])("of %s, %j with %j bears out: %s", (name, title, text, setting) => {
  const [place] = gazetteer.find(name);
  expect(evidenceFor(gazetteer, { title, text, language: "en" }, place)?.setting ?? null).toBe(setting);
});

/** A story that is plainly about one subject, in one town. */
function on(id, subject, town, beat = "farming", fields = {}) {
  const text = `People in ${town} are talking of ${subject}. Some pay for ${subject}, and some complain about ${subject}.
    Nobody can do without ${subject}. ${prose(beat, id.length + town.length + Number(id.replace(/\D/g, "")), 6)}`;
  return story(id, beat, { title: `A good year for ${subject} in ${town}`, text, published: "2025-03-03", ...fields });
}

const BANDUNG = [
  ...Array.from({ length: 8 }, (_, n) => on(`rail-${n}`, "train tickets", "Bandung", "railway")),
  on("choir", "violin concerts", "Bandung", "music"),
  on("farm", "dairy cattle", "Lembang"),
  ...storiesIn("Banda Aceh", "aceh", "fishing", 8),
  ...["music", "farming"].flatMap((beat) => storiesIn("Lima", beat, beat, 6)),
];

const whyOf = ({ items }, id) => items.find(({ externalId }) => externalId === id).why;

describe("the reasons of a list", () => {
  test("speak of the reader's own place, tell what is usual once, and follow the locale", async () => {
    const workspace = await trainedOn(BANDUNG);
    const answer = await nearby(workspace, "Bandung", { strategy: "unusual-nearby" });
    expect(answer.usual).toMatchObject({ area: "Bandung", topics: ["train tickets"] });
    expect(whyOf(answer, "choir")).toBe(
      "Stories from around Bandung are often about train tickets; this one is about violin concerts.",
    );
    expect(whyOf(answer, "farm")).toBe("From Lembang (12 km from Bandung), a story about dairy cattle.");
    expect(answer.items[0].reason).toMatchObject({ area: "Bandung", setting: "about", subjects: ["violin concerts"] });

    const inGerman = await nearby(workspace, "Bandung", { strategy: "unusual-nearby", locale: "de" });
    expect(whyOf(inGerman, "farm")).toBe(
      "Ein Artikel aus Lembang (12\u00a0km von Bandung entfernt). Thema: dairy cattle.",
    );
    expect(inGerman.items.map(({ reason }) => reason)).toEqual(answer.items.map(({ reason }) => reason));
  });

  test("never repeat, whatever the strategy", async () => {
    const workspace = await trainedOn([...BANDUNG, ...INDONESIA]);
    for (const strategy of STRATEGY_NAMES) {
      const whys = (await nearby(workspace, "Banda Aceh", { strategy })).items.map(({ why }) => why);
      expect([...new Set(whys)]).toEqual(whys);
    }
  });

  test("name a country in the locale", async () => {
    const { items } = await nearby(await trainedOn(INDONESIA), "Bandung", { strategy: "hierarchy", locale: "fr" });
    expect(whyOf({ items }, "indonesia")).toContain("Indonésie");
  });

  test("leave out a banned word and a protected one, as the usual topics do", async () => {
    const workspace = await trainedOn([...BANDUNG, on("faith", "Muslim singers", "Cimahi", "music")]);
    await nearby(workspace, "Bandung");
    for (const words of ["tickets", "cattle"]) await addRule(workspace, { kind: "ban-word", words });
    const { items, usual } = await nearby(workspace, "Bandung", { strategy: "nearest", limit: 11 });
    expect(whyOf({ items }, "faith")).toContain("Cimahi");
    expect(JSON.stringify([usual, items.map(({ why, reason }) => [why, reason])])).not.toMatch(/ticket|cattle|Muslim/);
  });

  test("quote a sentence that names the place, unless the story is grim", async () => {
    const sentence = (town) => `A choir in ${town} sang for a harbour crew after a concert at a station.`;
    const from = (town, title) => story(town, [], { title, text: `${sentence(town)} ${prose("music", town.length)}` });
    const workspace = await trainedOn([...BANDUNG, from("Oslo", "Voices carry"), from("Helsinki", "Tenor dies")]);
    const whyIn = async (town) => (await nearby(workspace, town, { strategy: "nearest" })).items[0].why;
    expect(await whyIn("Oslo")).toBe(`A mention of Oslo: “${sentence("Oslo")}”`);
    expect(await whyIn("Helsinki")).toBe("This story mentions Helsinki.");
  });

  test("take nothing from behind a paywall", async () => {
    const workspace = await trainedOn(BANDUNG);
    const paid = on("paid", "barley harvests", "Cimahi", "farming", { title: "A good year", paid: true });
    await importStories(workspace, [[paid]], { includePaid: true });
    const [{ externalId, why, reason }] = (await nearby(workspace, "Cimahi", { strategy: "nearest" })).items;
    expect([externalId, why, reason.subjects]).toEqual(["paid", "Published in March 2025.", []]);
  });
});

test("nothing is called usual where no topic runs through a place's stories", async () => {
  const beats = ["music", "farming", "railway", "fishing", "farming"];
  const subjects = ["violin concerts", "dairy cattle", "train tickets", "herring quotas", "barley harvests"];
  const workspace = await trainedOn([
    ...BANDUNG,
    ...subjects.map((subject, n) => on(`oslo-${n}`, subject, "Oslo", beats[n])),
  ]);
  expect((await describePlace(workspace, "Oslo")).usual).toMatchObject({ area: "Oslo", stories: 5, topics: [] });
});

import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { loadGazetteer } from "../../src/geo/gazetteer/gazetteer.ts";
import { describeToponym, geoparse, resolveStory } from "../../src/geo/geoparser/geoparse.ts";
import { learnHome, toponymsBySource } from "../../src/geo/geoparser/home.ts";
import { featuresIn } from "../../src/geo/geoparser/subject-features.ts";
import { FEATURE_WEIGHTS } from "../../src/geo/geoparser/subject-weights.ts";
import { findSubjects } from "../../src/geo/geoparser/subjects.ts";

const gazetteer = await loadGazetteer();
const place = (name) => gazetteer.find(name)[0];
const parse = (story) => geoparse(gazetteer, typeof story === "string" ? { text: story } : story);
const spans = (story) => parse(story).toponyms.map(({ text }) => text);
const labels = (story) => parse(story).toponyms.map((toponym) => toponym.place.label);
const subjects = (story) => parse(story).places.flatMap((entry) => (entry.about ? entry.place.name : []));
const FILLER = "The committee met for several hours and then adjourned without a vote. ".repeat(6);

describe("namesakes", () => {
  test("Washington is the capital alone, and the state after one of its towns", () => {
    expect(labels("Washington recalled its ambassador")).toEqual(["Washington, District of Columbia, United States"]);
    expect(labels("Apple growers near Yakima, Washington expect a good crop")).toEqual([
      "Yakima, Washington, United States",
      "Washington, United States",
    ]);
  });

  test.each([
    ["The mayor of Paris resigned.", "Paris, Île-de-France, France"],
    ["Paris has a new pool. Voters in Paris, Texas, paid for it.", "Paris, Texas, United States"],
    ["A fire broke out in Paris, Ky., on Monday.", "Paris, Kentucky, United States"],
    ["She moved to Portland, ME last year.", "Portland, Maine, United States"],
    ["The road from Cambridge to Ely and Newmarket flooded.", "Cambridge, England, United Kingdom"],
    ["The road from Cambridge to Somerville and Medford flooded.", "Cambridge, Massachusetts, United States"],
    ["Georgia, Alabama and Tennessee had storms.", "Georgia, United States"],
    ["Georgia and Armenia signed a treaty in Tbilisi.", "Georgia"],
    ["The state of New York raised its tolls.", "New York, United States"],
    ["Texas, Ohio and Iowa raised their tolls.", "Texas, United States"],
    ["Schools closed in Clay, Otter Tail and Wilkin counties.", "Clay County, Minnesota, United States"],
    ["Perth, a small city in central Scotland, flooded.", "Perth, Scotland, United Kingdom"],
    ["Moscow is a college town in northern Idaho.", "Moscow, Idaho, United States"],
    ["Nice, France, is warm.", "Nice, Provence-Alpes-Côte d'Azur, France"],
  ])("%s", (text, first) => expect(labels(text)[0]).toBe(first));

  test("a town that is not where its qualifier says is not taken for a namesake elsewhere", () => {
    expect(spans("He was born in Aylesbury, Nebraska.")).toEqual(["Nebraska"]);
    expect(spans("The gallery opened in Soho, Hong Kong.")).toEqual(["Hong Kong"]);
    expect(spans("The gallery opened in Soho in Hong Kong.")).toEqual(["Hong Kong"]);
    expect(spans("The gallery opened in Soho, London.")).toEqual(["Soho", "London"]);
  });

  test("the source's home decides, unless the story says otherwise", () => {
    const home = place("Lamar County, Texas");
    expect(labels({ text: "A Paris man won the raffle.", home })).toEqual(["Paris, Texas, United States"]);
    expect(labels({ text: "She flew to Paris, France.", home })[0]).toBe("Paris, Île-de-France, France");
  });
});

describe("what is not a place", () => {
  test("an article is no bar to a setting if it is the area's own", () => {
    const usage = (text, key) => resolveStory(gazetteer, { text }).usages.get(key);
    expect(usage("Snow fell early in the Alps.", "alps")).toBe("place");
    expect(usage("She is back in the England squad.", "england")).not.toBe("place");
  });

  test("a person's full name and later surname", () => {
    expect(spans("Coach Florence Houston told reporters in Nairobi that Houston would resign")).toEqual(["Nairobi"]);
  });

  test.each([
    "Mr. Lincoln and Sen. Jackson shook hands.",
    "Jordan Baker, 34, won the race.",
    "Shares of Boston Scientific Corp fell, the Chicago Tribune reported.",
    "The crash was on Denver Avenue.",
    "Reading is good for children. Mobile phones are not.",
    "Tom Holland stars in the film. Holland said he was happy.",
    "The WHO paid US$5 million.",
    "She spoke French and wrote in English.",
    "Hurricane Florence weakened.",
    "",
  ])("%s", (text) => expect(parse(text)).toEqual({ toponyms: [], places: [], main: null }));

  test("a company in the text is not a place in the headline", () => {
    expect(spans({ title: "GEORGIA WIDGET SELLS UNIT", text: "Georgia Widget Corp said it sold a unit." })).toEqual([]);
  });

  test("a river is not the town that is named after it", () => {
    expect(spans("They rafted down the Green River in Wyoming.")).toEqual(["Wyoming"]);
    expect(spans("A shop has opened in Green River, Wyoming.")).toEqual(["Green River", "Wyoming"]);
  });

  test("a public body does name its place", () => {
    expect(spans("The Tulsa Police Department and Dublin City Council agreed.")).toEqual(["Tulsa", "Dublin"]);
  });
});

describe("the conventions of news", () => {
  test("abbreviations and demonyms", () => {
    const { toponyms } = parse("The U.S. envoy met Kenyan farmers and Rep. Ann Oduya, D-Calif., in St. Louis.");
    expect(toponyms.map(({ text, demonym, place }) => [text, demonym, place.name])).toEqual([
      ["U.S.", false, "United States"],
      ["Kenyan", true, "Kenya"],
      ["Calif.", false, "California"],
      ["St. Louis", false, "St. Louis"],
    ]);
  });

  test("a headline in capitals", () => {
    const title = "BRAZIL CUTS COFFEE SALES TO JAPAN AS DEAL NEARS <UK>";
    expect(spans({ title, text: "" })).toEqual(["BRAZIL", "JAPAN"]);
  });

  test("a dateline, in its field or in the text", () => {
    expect(parse({ dateline: "MOBILE, Ala., May 2 -", text: "Profits rose." }).main.name).toBe("Mobile");
    expect(parse("READING (AP) — Profits rose.").main.name).toBe("Reading");
  });

  test.each([
    ["Example.com, Oslo Prices rose again.", true],
    ["OSLO-Prices rose again.", true],
    ["Oslo, 5 May 2024 Prices rose again.", true],
    ["Ann Oduya - Oslo\nPrices rose again.", true],
    ["Oslo – which lost again – has a new coach.", false],
    ["Oslo-based firms raised prices.", false],
  ])("whether %j opens with a dateline", (text, dateline) => {
    expect(parse(text).toponyms).toMatchObject([{ place: { name: "Oslo" }, dateline }]);
  });

  test("offsets are in UTF-16", () => {
    expect(parse("😀 Snow fell on São Paulo's streets.").toponyms.map(describeToponym)).toMatchObject([
      { start: 16, end: 25, text: "São Paulo", name: "São Paulo", kind: "city", geonameId: 3448439, demonym: false },
    ]);
  });
});

describe("other languages", () => {
  test.each([
    ["id", "Banjir melanda Kota Bandung di Jawa Barat dan warga Jepang.", ["Bandung", "West Java", "Japan"]],
    ["de", "Das Essen in München ist nicht so gut wie in Wien und Island.", ["Munich", "Vienna", "Iceland"]],
    ["fr", "L'Allemagne et la Côte d'Ivoire ont signé à Londres.", ["Germany", "Ivory Coast", "London"]],
    ["fr", "La France est le pays qui a gagné.", ["France"]],
    ["id", "Di Malang hujan turun dan jalan itu banjir.", ["Malang"]],
    ["id", "Kata Menteri Keuangan Filipina, pajak di Filipina dan biaya itu naik.", ["Philippines", "Philippines"]],
    ["es", "El acuerdo con Estados Unidos se firmó en Nueva York.", ["United States", "New York City"]],
    ["ja", "北海道とフランスで地震があった。", ["Hokkaido", "France"]],
    ["zh", "总统今天访问了北京和德国。", ["Beijing", "Germany"]],
  ])("%s, named or guessed", (language, text, names) => {
    for (const story of [{ text, language }, { text }]) {
      expect(parse(story).toponyms.map((toponym) => toponym.place.name)).toEqual(names);
    }
  });

  test("a foreign name does not count in English", () => {
    expect(spans("They sailed to the Island and met a Suisse chef.")).toEqual([]);
  });
});

describe("what a story is about", () => {
  test("the fitted weights are in the order of the features", () => {
    const story = resolveStory(gazetteer, { text: "A bridge opened in Leeds." });
    const all = findSubjects(story);
    expect(Object.keys(featuresIn(story, all)(all[0]))).toEqual(Object.keys(FEATURE_WEIGHTS));
  });

  test("a story that names no place is about the country that it is filed under", () => {
    const home = place("United Kingdom");
    const story = {
      title: "Ministers delay tax vote",
      text: "The government has put off a vote on its tax bill.",
      home,
    };
    expect(subjects(story)).toEqual(["United Kingdom"]);
    expect(subjects({ ...story, categories: ["australia-news"] })).toEqual(["Australia"]);
    expect(subjects({ ...story, categories: ["Chelsea", "IT", "Georgia", "Turkey"] })).toEqual(["United Kingdom"]);
  });

  test("its ordinary words tell an event in a town from a mention of one", () => {
    const confidence = (text) => parse(`${text} in Leeds.`).places[0].confidence;
    const event = confidence("Two were killed and the police said the area near the park was shut");
    expect(event).toBeGreaterThan(0.5);
    expect(confidence("My favourite classic books and songs tell of love and of the heart")).toBeLessThan(event / 2);
  });

  test("the town in its headline, and neither its country nor an aside", () => {
    const story = { title: "Bandung opens a library", text: `Bandung, in Indonesia, has one. ${FILLER} So has Oslo.` };
    expect(subjects(story)).toEqual(["Bandung"]);
    expect(parse(story).places.map((entry) => entry.place.name)).toEqual(["Bandung", "Indonesia", "Oslo"]);
  });

  test("the country, when no town stands out", () => {
    const text = `Kenya had rain. ${FILLER} It fell in Mombasa, in Kisumu and in Nakuru.`;
    expect(subjects({ title: "Kenya floods", text })).toEqual(["Kenya"]);
  });

  test("nowhere, when its one place comes in passing", () => {
    expect(parse(`${FILLER} One member was born in Oslo.`).places).toMatchObject([{ about: false }]);
  });

  test.each([
    "Oslo-born Ann Oduya has written a novel. She was born in Oslo.",
    "A team at the University of Oslo has found a moth. The University of Oslo will keep it.",
    "The Oslo accords have failed, and few now read the Oslo accords.",
  ])("not a birthplace, a university or a treaty: %s", (text) => {
    expect(parse(text).places).toMatchObject([{ place: { name: "Oslo" }, about: false }]);
  });

  test("the source's country for national affairs, though it names only the newsroom's town", () => {
    const home = place("Kenya");
    const tax = "NAIROBI - The government will raise the fuel tax, the minister told parliament.";
    expect(subjects({ text: tax, home })).toEqual(["Kenya"]);
    expect(subjects({ text: "NAIROBI - Whisk the eggs and fold in the flour.", home })).toEqual([]);
  });

  test("a town and the district of its name as one place", () => {
    const text = "Banjir melanda Kabupaten Garut. Warga di Garut mengungsi, dan jalan ke Garut ditutup.";
    expect(subjects({ text, language: "id" })).toEqual(["Garut"]);
  });

  test("its own coordinates, whatever the text says", () => {
    const story = { title: "Oslo wins", text: "Oslo won.", coordinates: { lat: -6.91, lon: 107.61 } };
    expect(subjects(story)).toEqual(["Bandung"]);
    expect(parse(story).main.name).toBe("Bandung");
  });
});

describe("a source's home", () => {
  const home = (...stories) =>
    learnHome(
      gazetteer,
      stories.map((names) => names.map(place)),
    )?.name ?? null;

  test("is the smallest area that many of its stories touch", () => {
    expect(home(["Duluth"], ["Hibbing"], ["Virginia, Minnesota"], ["Rome"])).toBe("Saint Louis County");
    expect(home(["Duluth"], ["Mankato"], ["Bemidji"], ["Rome"])).toBe("Minnesota");
    expect(home(["Mombasa"], ["Kisumu"], ["Nakuru"], ["Eldoret"], ["Kenya"])).toBe("Kenya");
  });

  test("is the country for a national paper, whichever part it names most", () => {
    expect(home(["Leeds"], ["Bristol"], ["Norwich"], ["Glasgow"])).toBe("United Kingdom");
    const elsewhere = ["Medan", "Padang", "Palu", "Ambon", "Kupang", "Manado", "Makassar"];
    expect(home(...elsewhere.map((town) => ["Jakarta", town]))).toBe("Indonesia");
  });

  test("is a country that is well ahead of the next, even if that is named often too", () => {
    const stories = (name, count) => Array.from({ length: count }, () => [name]);
    const elsewhere = [["Kenya"], ["Peru"]];
    expect(home(...stories("Austria", 5), ...stories("United States", 3), ...elsewhere)).toBe("Austria");
    expect(home(...stories("Austria", 4), ...stories("United States", 3), ...elsewhere)).toBeNull();
  });

  test("is nowhere for a source that covers the world, or has hardly any stories", () => {
    expect(home(["Mombasa"], ["Oslo"], ["Hanoi"], ["Quito"])).toBeNull();
    expect(home(["Mombasa"])).toBeNull();
    expect(home()).toBeNull();
  });

  test("is learned for each source on its own", () => {
    const local = ["Rain fell in Paris, Texas.", "Lamar County, Texas, voted.", "A Paris man won."];
    const stories = [...local.map((text) => ({ text, source: "local" })), { text: local[2], source: "wire" }];
    const countries = toponymsBySource(gazetteer, stories).map(([first]) => first.place.country);
    expect(countries).toEqual(["US", "US", "US", "FR"]);
  });
});

test("on any text, toponyms are in order, do not overlap and quote the text", () => {
  const word = fc.oneof(
    fc.constantFrom(
      "Paris",
      "Texas",
      "St.",
      "Louis",
      "U.S.",
      "New",
      "York",
      "County",
      "in",
      "Mr.",
      "Calif.",
      "東京",
      "L'",
    ),
    fc.string({ unit: "binary", maxLength: 3 }),
  );
  const texts = fc
    .array(fc.tuple(word, fc.constantFrom(" ", ", ", "-", "", "\n")))
    .map((parts) => parts.flat().join(""));
  fc.assert(
    fc.property(texts, fc.constantFrom("en", "fr", "ja", undefined), (text, language) => {
      let reached = 0;
      for (const { start, end, text: quoted } of parse({ text, language }).toponyms) {
        expect(start).toBeGreaterThanOrEqual(reached);
        expect(text.slice(start, end)).toBe(quoted);
        reached = end;
      }
    }),
    { numRuns: 1000 },
  );
});

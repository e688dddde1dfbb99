import { describe, expect, test } from "vitest";
import { unexpectedStories } from "../../src/app/explore/unexpected-stories.ts";
import { importStories } from "../../src/app/import/import.ts";
import { readDraft } from "../../src/app/related/draft.ts";
import { related } from "../../src/app/related/related.ts";
import { addRule } from "../../src/app/rules/rules.ts";
import { train } from "../../src/app/train/train.ts";
import { abbreviates } from "../../src/recommend/reasons/abbreviations.ts";
import { findQuote } from "../../src/recommend/reasons/quotes.ts";
import { hasAnyOf, isProtected } from "../../src/recommend/reasons/unprintable.ts";
import { openWorkspace } from "../support/byway.ts";
import { archive, prose, story } from "../support/stories.ts";

let seed = 5000;
/** A story on the fishing beat, so that it is a pick for the others, with a real opening. */
const told = (id, title, opening, fields = {}) =>
  story(id, [], { title, text: `${opening}\n\n${prose("fishing", seed++, 20)}`, ...fields });
const about = (name, id, fields) =>
  told(id, `${name} in the news, part ${id}`, `It was a long day for ${name}. They all blamed ${name} for it.`, fields);

async function newsroom(stories, options) {
  const workspace = await openWorkspace();
  await importStories(workspace, [[...archive(), ...stories]], options);
  await train(workspace, { topics: 4 });
  const list = async (source = "a", settings = {}) =>
    (await related(workspace, source, { ranker: "cosine", limit: 30, ...settings })).items;
  const pick = async (id, ...request) => (await list(...request)).find(({ externalId }) => externalId === id);
  return { workspace, list, pick };
}

describe("a reason says what its evidence shows:", () => {
  test.each([
    ["a subject of both", {}, "More on Ada Quill.", { form: "subject" }],
    [
      "the time between",
      { published: "2024-09-03" },
      "More on Ada Quill, published eight months later.",
      { gap: { count: 8, unit: "month" } },
    ],
    ["an opinion", { categories: ["Opinion"] }, "An opinion piece on Ada Quill.", { form: "opinion" }],
  ])("%s", async (_, fields, why, reason) => {
    const { pick } = await newsroom([
      about("Ada Quill", "a", { published: "2024-01-01" }),
      about("Ada Quill", "b", fields),
    ]);
    expect(await pick("b")).toMatchObject({ why, reason: { shared: ["Ada Quill"], ...reason } });
  });

  test("a mention is no more than that", async () => {
    const { pick } = await newsroom([about("Ada Quill", "a"), told("b", "A quiet week", "It was news to Ada Quill.")]);
    expect((await pick("b")).why).toBe("Both stories mention Ada Quill.");
  });

  test("another country", async () => {
    const smoke = (id, country) =>
      told(
        id,
        `Stove fumes in ${country}`,
        `It is stove fumes that they fear in ${country}. They live with stove fumes in ${country}.`,
      );
    const { pick } = await newsroom([smoke("a", "Peru"), smoke("b", "Mongolia")]);
    expect(await pick("b")).toMatchObject({
      why: "Stove fumes again, this time in Mongolia.",
      reason: { country: "MN" },
    });
  });

  test("nothing but section and date, for a namesake", async () => {
    const filed = { categories: ["Science"], published: "2024-03-09" };
    const namesake = about("Helen Pearson", "b", filed);
    // Without full stops, no sentence can be quoted.
    const { pick } = await newsroom([
      about("Nigel Pearson", "a"),
      { ...namesake, text: namesake.text.replaceAll(".", "!") },
    ]);
    const { why, reason } = await pick("b");
    expect(why).toBe("From the Science section, March 2024.");
    expect(reason.shared.join()).not.toContain("Pearson");
  });
});

test.each([
  ["AI", "artificial intelligence", true],
  ["BoE", "Bank of England", true],
  ["RSC", "Royal Society of Chemistry", true],
  ["AI", "air", false],
  ["Ada", "a dry anchor", false],
])("whether %s is short for %s", (short, phrase, expected) => {
  expect(abbreviates(short, phrase)).toBe(expected);
});

test("a pick that was read for one list has its edits in the next", async () => {
  const [a, b] = [about("Ada Quill", "a"), about("Ada Quill", "b", { excerpt: "The first excerpt." })];
  const { workspace, pick } = await newsroom([a, b]);
  expect((await pick("b")).excerpt).toBe("The first excerpt.");
  await importStories(workspace, [[{ ...b, excerpt: "The second excerpt." }]]);
  expect((await pick("b")).excerpt).toBe("The second excerpt.");
});

describe("a reason names", () => {
  const pair = async (first, second, fields) => {
    const { pick } = await newsroom([told("a", "One day", first, fields), told("b", "Next week", second, fields)]);
    return pick("b");
  };
  const late = (sentence) => `${prose("fishing", seed++, 60)} ${sentence}`;

  test("a name that one story has only past its opening", async () => {
    const { why } = await pair("It was sold to Ada Quill, in the end.", late("They wrote to Ada Quill."));
    expect(why).toBe("Both stories mention Ada Quill.");
  });

  test("a name with the article that either story gives it", async () => {
    const { why } = await pair("They sailed up the Quill Water.", late("It sank in the Quill Water, at last."));
    expect(why).toBe("Both stories mention the Quill Water.");
  });

  test("no name that the stories only have as the start of a longer one", async () => {
    const { why } = await pair("They wrote to QS Tides and Currents.", "It was run by QS Tides and Currents, he said.");
    expect(why).not.toMatch(/QS Tides[.:]/);
  });

  test("a name and a noun phrase, each in its own words", async () => {
    const { why } = await pair(
      "It was Ada Quill who bought the salt pans. They liked salt pans, and salt pans paid well.",
      "They drained the salt pans for Ada Quill. It is salt pans that flood, as salt pans do.",
    );
    expect(why).toBe("Both stories touch on salt pans and mention Ada Quill.");
  });

  test.each(["Quay Tales9pm", "Ada Lobsterquota"])("no name that has lost a space, as %s has", async (name) => {
    const others = Array.from({ length: 20 }, (_, n) => told(`other-${n}`, `Day ${n}`, `A lobster ate quota ${n}.`));
    const sold = (id, title) => told(id, title, `On ${title} it was sold to ${name}, in the end.`);
    const { pick } = await newsroom([sold("a", "one day"), sold("b", "another"), ...others]);
    expect((await pick("b", "a", { limit: 50 })).why).not.toContain(name.split(" ")[1]);
  });

  test("no English name whose article is in doubt", async () => {
    const { why } = await pair(
      "They met QSA staff. It was a QSA, he said.",
      "It is a QSA, she said. They asked QSA agents.",
    );
    expect(why).not.toContain("QSA");
  });

  test("an ordinary noun that both stories dwell on, in the plural that both have", async () => {
    const { why } = await pair(
      "They hung a flag on the pier. The flag was torn. A flag is cheap, and nobody counts the flags.",
      "She sewed a flag for the mast. The flag was red. It is a flag that stands out among flags.",
    );
    expect(why).toBe("Both stories touch on flags.");
  });

  test.each([
    [
      "the start of a name with a comma",
      "Quill Office",
      "It came from the Quill Office, Tides and Winds (QOTW) on time.",
      "They asked the Quill Office, Tides and Winds (QOTW) for it.",
    ],
    [
      "a unit",
      "QST",
      "It sailed at 09.30 QST, and sank at 10.15 QST.",
      "It opens at 08.00 QST, and shuts at 17.00 QST.",
    ],
    [
      "the end of a firm's name",
      "Zbk",
      "It was Quill (Holding) Zbk, a firm.",
      "They sued Marlow (Holding) Zbk, a firm.",
    ],
    ["a legal form", "Zorbex", "It was sold by Quill Boats (Zorbex).", "They sued Marlow Nets (Zorbex)."],
    ["a word that only describes", "Zorbex", "They met a Zorbex leader.", "They met a Zorbex voter."],
    ["the outlet itself", "QNN", "They spoke to QNN. It was news to QNN.", "They wrote to QNN. It was sent to QNN."],
  ])("nothing for %s", async (_, name, first, second) => {
    const { why, reason } = await pair(first, second, { source: "qnn" });
    expect(JSON.stringify([why, reason.shared])).not.toContain(name);
  });
});

describe("a quotation", () => {
  const quote = "Ada Quill has sold a trawler, a lobster quota and an anchor to a mackerel skipper.";
  const stories = (fields) => [
    about("Ada Quill", "a"),
    told("b", "Quill gives up", `${quote} It was hard on Quill.`, fields),
  ];

  test("is a sentence of the pick that has the shared subject", async () => {
    const { pick } = await newsroom(stories());
    expect(await pick("b")).toMatchObject({ why: `More on Ada Quill: “${quote}”`, reason: { quote } });
  });

  test.each([
    ["a heading", "The Quill family through the years In a decade, Ada Quill sold a trawler and a lobster quota."],
    ["a button's label", "CLOSE Amid a long dispute, Ada Quill sold a trawler, an anchor and a lobster quota."],
    ["a box's title", "Quick Guide Ada Quill Show Ada Quill sold a trawler, an anchor and a lobster quota."],
  ])("is not a sentence that %s has run into", async (_, spliced) => {
    const { pick } = await newsroom([
      about("Ada Quill", "a"),
      told("b", "Quill gives up", `${spliced} It was hard on Ada Quill.`),
    ]);
    expect((await pick("b")).why).not.toContain("lobster quota");
  });

  test("never comes from a paid story's body, and nor does a name", async () => {
    const { list, pick } = await newsroom(stories({ paid: true }), { includePaid: true });
    const { why, reason } = await pick("b");
    expect(JSON.stringify([why, reason, (await list("b")).map((item) => item.reason)])).not.toMatch(/Ada|trawler/);
  });

  test("is dropped for a banned word, as is a banned name", async () => {
    const { workspace, pick } = await newsroom(stories());
    await addRule(workspace, { kind: "ban-word", words: "Lobsters" });
    expect((await pick("b")).why).toBe("More on Ada Quill.");
    await addRule(workspace, { kind: "ban-word", words: "quill" });
    const { why, reason } = await pick("b");
    expect(JSON.stringify([why, reason])).not.toContain("Quill");
  });
});

test("five picks on one subject have five different reasons, and name it once", async () => {
  const { list } = await newsroom([..."abcdef"].map((id) => about("Ada Quill", id)));
  const whys = (await list("a", { limit: 5 })).map(({ why }) => why);
  expect(new Set(whys).size).toBe(5);
  expect(whys.filter((why) => why.includes("Quill"))).toHaveLength(1);
});

test("two pins are both the editors' choice, in different words", async () => {
  const { workspace, list } = await newsroom([about("Ada Quill", "a"), about("Ada Quill", "b")]);
  for (const id of ["music-1", "b"]) await addRule(workspace, { kind: "pin", story: id, on: "a" });
  const whys = (await list("a", { limit: 2 })).map(({ why }) => why);
  expect(whys).toEqual(["Chosen by the editors.", expect.stringMatching(/^Chosen by the editors\. \w/)]);
});

test("a draft gets reasons too, and another locale puts the story's words after a label", async () => {
  const { pick } = await newsroom([about("Ada Quill", "b")]);
  const { title, text } = about("Ada Quill", "draft");
  expect((await pick("b", { title, text })).why).toBe("More on Ada Quill.");
  expect((await pick("b", { title, text }, { locale: "de" })).why).toBe("Gemeinsames Thema: Ada Quill.");
});

test("stories without phrases keep their picks, and the next import finds the phrases", async () => {
  const { workspace, list, pick } = await newsroom([about("Ada Quill", "a"), about("Ada Quill", "b")]);
  const order = async () => (await list()).map(({ id, score }) => [id, score]);
  await workspace.store.change((db) => db.deleteFrom("phrases").execute());
  const before = await order();
  expect((await pick("b")).reason.form).toBe("plain");
  await importStories(workspace, [[archive()[0]]]);
  expect((await pick("b")).why).toBe("More on Ada Quill.");
  expect(await order()).toEqual(before);
});

test("an unexpected story is given a subject of each topic, unless one is banned", async () => {
  const text = prose(["fishing", "music"], 77, 60);
  const { workspace } = await newsroom([story("long", [], { title: "A choir on a trawler", text })]);
  const subjects = async () => (await unexpectedStories(workspace, { limit: 2 })).flatMap((found) => found.subjects);
  const [first] = await subjects();
  expect(first).toMatch(/\w/);
  await addRule(workspace, { kind: "ban-word", words: first });
  expect(await subjects()).not.toContain(first);
});

describe("what no reason may name", () => {
  test("is left out even where two stories are about it", async () => {
    const { pick } = await newsroom([about("Quayside Muslim Council", "a"), about("Quayside Muslim Council", "b")]);
    const { why, reason } = await pick("b");
    expect(JSON.stringify([why, reason])).not.toContain("Muslim");
  });

  test.each([
    "Jewish voters",
    "same-sex marriage",
    "war crimes",
    "Hitler Germany",
    "Völkermord",
    "umat Islam",
    "génocide",
    "黒人",
  ])("includes %s", (text) => expect(isProtected(text)).toBe(true));

  test.each(["jewellery", "transport", "Christian Bale", "the White House", "horse race", "Romania", "Blackburn"])(
    "does not include %s",
    (text) => expect(isProtected(text)).toBe(false),
  );

  test("a ban matches whole words in any case and form", () => {
    const isBanned = hasAnyOf(["oil spill", "灯台"], "en");
    expect(["Oil Spills", "the oil spill’s cost", "灯台守", "oil", "soil spill"].map(isBanned)).toEqual([
      true,
      true,
      true,
      false,
      false,
    ]);
  });
});

test("an excerpt starts after the captions, though they fill the top of the story", async () => {
  const caption = (n) => `${prose("fishing", 70 + n, 1).slice(0, -1)} in a photo for Quay Images.`;
  const labels = (n) =>
    [0, 1, 2].map((at) => `${prose("fishing", 80 + 3 * n + at, 2).replaceAll(".", ",")} for Quay Images`);
  const lead = (n) => prose("fishing", 200 + n, 1);
  const pictured = Array.from({ length: 15 }, (_, n) =>
    told(`pictured-${n}`, `Quay pictures ${n}`, [caption(n), ...labels(n), lead(n)].join("\n")),
  );
  const { pick } = await newsroom(pictured);
  expect((await pick("pictured-1", "pictured-0")).excerpt).not.toContain("Quay Images");
});

test("a caption that a story has twice is not quoted", async () => {
  const { workspace } = await newsroom([]);
  const { catalog } = await workspace.snapshot();
  const sentence = "Crews mend herring nets beside the lobster pots on the old stone quay.";
  const quoteIn = async (text) => {
    const draft = await readDraft(catalog, { title: "A quiet day", text, language: "en" });
    return findQuote(draft, (one) => one === sentence, Boolean);
  };
  expect(await quoteIn(`${sentence}\n${prose("fishing", 1)}`)).toBe(sentence);
  expect(
    await quoteIn(`${sentence}\nPhoto by the harbour office\n${sentence}\n${prose("fishing", 1)}`),
  ).toBeUndefined();
});

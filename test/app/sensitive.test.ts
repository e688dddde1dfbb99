import { describe, expect, test } from "vitest";
import { Collection } from "../../src/recommend/corpus/collection.ts";
import { emptyModel } from "../../src/recommend/corpus/model.ts";
import { sensitiveEntry } from "../../src/recommend/sensitive/mentions.ts";
import { defaultSensitiveWords } from "../../src/recommend/sensitive/words.ts";
import { idsOf, trainedByway } from "../support/byway.ts";
import { archive, prose, story } from "../support/stories.ts";

const report = (id, title, news) => story(id, [], { title, text: `${news} ${prose(["fishing", "music"], id.length)}` });
const newsroom = () =>
  trainedByway([
    ...archive(),
    report("wreck", "Three dead as trawler capsizes", "They drowned in the accident. The victims died at night."),
    report(
      "doubt",
      "Harbour remembers",
      "A deckhand died in an accident last year. His death is marked by a funeral march.",
    ),
    report("market", "Crash in fish prices", "The crash is a disaster. Police suspect that buyers are its victims."),
    report("obituary", "Harbour pilot dies at 96", "She died at home. Her death is mourned, and the funeral is today."),
  ]);

describe("the guard against sensitive stories", () => {
  test("marks a story in which clues meet, and none with one kind of clue or with no harm", async () => {
    const byway = await newsroom();
    const verdicts = [];
    for (const id of ["wreck", "market", "obituary"]) verdicts.push((await byway.show(id)).sensitive);
    expect(verdicts).toEqual([true, false, false]);
  });

  test("offers no doubtful story as a surprise, but gives plain picks only to a clear one", async () => {
    const byway = await newsroom();
    const picksOfMarket = async () => idsOf((await byway.related("market", { limit: 50 })).items);
    expect(await picksOfMarket()).not.toContain("doubt");
    expect((await byway.show("doubt")).sensitive).toBe(true);
    expect((await byway.related("doubt")).ranker).toBe("bridge");
    expect((await byway.related("wreck")).ranker).toBe("cosine");
    await byway.rules.add({ kind: "sensitive", story: "doubt", sensitive: true });
    expect((await byway.related("doubt")).ranker).toBe("cosine");
  });

  test("lets editors take a clue off the list", async () => {
    const byway = await newsroom();
    await byway.rules.add({ kind: "sensitive-words", words: "accident", sensitive: false });
    expect((await byway.show("doubt")).sensitive).toBe(false);
  });

  test("reads a draft's words that no story has for what they are", async () => {
    const byway = await newsroom();
    const rankerFor = async (title) => (await byway.related({ title, text: prose("fishing", 3) })).ranker;
    expect(await rankerFor("Zeppelin over the quay")).toBe("bridge");
    expect(await rankerFor("Zeppelin massacre")).toBe("cosine");
  });

  test.each([
    ["id", "Guru dilaporkan atas pelecehan seksual", "Korban melapor ke polisi setelah pelecehan itu."],
    ["de", "Zwei Tote bei Unfall", "Die Opfer starben noch auf der Straße, wie die Polizei mitteilte."],
    ["fr", "Naufrage : dix morts", "Les victimes sont décédées dans la nuit, selon la police."],
    ["es", "Dos muertos en un accidente", "Las víctimas murieron en la carretera, según la policía."],
    ["pt", "Acidente deixa dois mortos", "As vítimas morreram na estrada, segundo a polícia."],
    ["it", "Due morti in un incidente", "Le vittime sono decedute sulla strada, secondo la polizia."],
    ["nl", "Twee doden bij ongeluk", "De slachtoffers zijn ter plekke overleden, meldt de politie."],
    ["ru", "В ДТП погибли двое", "Жертвы аварии скончались на месте, сообщила полиция."],
    ["ja", "バス事故で2人死亡", "警察によると、事故で2人が死亡し、3人が負傷した。"],
    ["zh", "客车事故致两人死亡", "警方表示，事故造成两人遇难，三人重伤。"],
  ])("knows a grim story in %s", async (language, title, text) => {
    const byway = await trainedByway([...archive(), { id: "grim", language, title, text }]);
    expect((await byway.show("grim")).sensitive).toBe(true);
  });

  test.each("en id de fr es pt it nl ru ar ja zh".split(" "))("can use every default entry of %s", (language) => {
    const collection = new Collection(emptyModel(language));
    expect(defaultSensitiveWords(language).filter((words) => !sensitiveEntry(words, collection))).toEqual([]);
  });
});

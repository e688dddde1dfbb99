import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { termsOf, toDocument } from "../../src/text/document.ts";
import { detectLanguage } from "../../src/text/language.ts";
import { Lexicon } from "../../src/text/lexicon.ts";
import { leadOf, summarise } from "../../src/text/summary.ts";
import { sentencesOf, tokenise } from "../../src/text/tokenised-text.ts";

const read = (text, language = "en", title = "") =>
  toDocument(tokenise(sentencesOf(title, text)), new Lexicon(language));
const terms = (text, language) => {
  const { words, lexicon } = read(text, language);
  return termsOf(words, lexicon);
};
const contentWords = (text, language) => {
  const { words, lexicon } = read(text, language);
  return [...words].filter((word) => lexicon.terms[word]).map((word) => lexicon.labels[word]);
};

describe("sentences", () => {
  test.each([
    ["The ferry left. It was late!", ["The ferry left.", "It was late!"]],
    [
      "Dr. Vale of the U.S. Navy paid $3.50. Nobody minded.",
      ["Dr. Vale of the U.S. Navy paid $3.50.", "Nobody minded."],
    ],
    ["Die Fähre fuhr am 21. August ab. Sie war voll.", ["Die Fähre fuhr am 21. August ab.", "Sie war voll."]],
    ["It rained for days.Then the river rose.", ["It rained for days.", "Then the river rose."]],
    ["A line that is only\nwrapped goes on.\nA subhead", ["A line that is only\nwrapped goes on.", "A subhead"]],
    ["港が再開した。船が戻った。", ["港が再開した。", "船が戻った。"]],
    ["Read also: Ferries return", ["Read also:", "Ferries return"]],
  ])("%j", (text, expected) => expect(sentencesOf("", text).slice(1)).toEqual(expected));

  test("lose no character but white space", () => {
    const text = fc.string({ unit: fc.constantFrom(...'aB. \n!:"。1é') });
    const bare = (value) => value.replace(/\s/g, "");
    fc.assert(fc.property(text, (value) => bare(sentencesOf("", value).join("")) === bare(value)));
  });
});

describe("terms", () => {
  test.each([
    ["en", "The harbour's ferries weren't sailing", "harbour ferry sails"],
    ["de", "Die Häuser und die Zeitungen", "Haus Zeitung"],
    ["fr", "L’économie des pêcheurs", "économie pêcheur"],
    ["id", "Mereka yang berjalan dengan nelayan", "jalan nelayan"],
  ])("in %s are stems without stop words", (language, text, plain) => {
    expect(terms(text, language)).toEqual(terms(plain, language));
    expect(terms(text, language)).toHaveLength(plain.split(" ").length);
  });

  test("break Japanese and Chinese into words", () => {
    expect(contentWords("漁船が東京の港湾に戻った。", "ja")).toEqual(expect.arrayContaining(["漁船", "東京", "港湾"]));
    expect(contentWords("我们的经济在北京发展。", "zh")).toEqual(["经济", "北京", "发展"]);
  });

  test("keep acronyms that look like stop words, but not in a shouted line", () => {
    expect(contentWords("The WHO told us who runs the US and the U.S.")).toEqual(["WHO", "runs", "US", "U.S."]);
    expect(contentWords("FERRY TO SAIL IN THE MORNING")).toEqual(["ferry", "sail", "morning"]);
  });

  test("hold no numbers or addresses", () => {
    expect(contentWords("Ferry 1,200 sails, see https://news.example/long-path or @captain")).toEqual([
      "Ferry",
      "sails",
    ]);
  });
});

test.each([
  ["en", "The council has voted to reopen the old harbour, and the first boats are expected within the week."],
  ["de", "Der Stadtrat hat beschlossen, den alten Hafen wieder zu öffnen, und die ersten Boote kommen bald."],
  ["fr", "Le conseil a voté la réouverture du vieux port, et les premiers bateaux sont attendus dans la semaine."],
  ["id", "Dewan kota memutuskan untuk membuka kembali pelabuhan lama, dan kapal pertama akan tiba pekan ini."],
  ["ja", "市議会は古い港を再開することを決め、最初の船は今週中に到着する見込みだ。"],
  [null, "Shr 12 cts 340,000 Revs 4.1 mln Avg shrs"],
  [null, ""],
])("detects the language %s", (language, text) => expect(detectLanguage("", text)).toBe(language));

describe("KL-Sum", () => {
  const summary = (text, length) => summarise(read(text), sentencesOf("", text), length);
  const central = "The harbour ferry carries herring crews to the island quay.";
  const text = `Organisers baked lemon cakes under striped awnings. ${central} Herring crews crowd the ferry at the harbour before dawn. The island quay smells of herring and diesel.`;

  test("chooses the sentence closest to the whole story", () => expect(summary(text, 70)).toBe(central));
  test("keeps the story's order and the length", () => {
    const result = summary(text, 130);
    expect(result.length).toBeLessThanOrEqual(130);
    expect(result).toContain(central);
    expect(text).toMatch(new RegExp(result.replaceAll(". ", "\\..*")));
  });
  test("cuts a story that has no sentence short enough", () => expect(summary(central, 20)).toBe("The harbour ferry…"));
  test("is empty for no text", () => expect(summary("", 100)).toBe(""));
});

test("a lead is the first sentence that stands alone, and those after it that fit", () => {
  const lead = (text, length) => leadOf(read(text), sentencesOf("", text), length);
  const [first, second] = ["The harbour ferry stopped running after a storm broke its ramp.", "It may return in May."];
  const text = `Photo by the harbour office\n${first} ${second} Repairs to the ramp and the pier will cost a fortune. Ask us.`;
  expect(lead(text, 100)).toBe(`${first} ${second}`);
  expect(lead(text, 70)).toBe(first);
  expect(lead(text, 30)).toBe("The harbour ferry stopped…");
  expect(lead(`${first} "We are sorry. We will mend it," the skipper said.`, 200)).toBe(first);
  expect(lead(`${second} Photo by the harbour office`, 200)).toBeUndefined();
});

import { describe, expect, test } from "vitest";
import { findPhrases } from "../../src/phrases/find-phrases.ts";

const find = (text, language = "en", title = "") => findPhrases({ title, text, language });
const textsOf = async (...story) => (await find(...story)).map(({ text }) => text);

describe("names", () => {
  test("are whole, without their titles, and count their short forms", async () => {
    const text = `House Speaker Nancy Okoro met the Harbour Safety Commission on Monday. Okoro said that the HSC was slow.
      Critics of Okoro disagreed.`;
    const phrases = await find(text, "en", "Okoro Takes On Regulator");
    expect(phrases.filter(({ kind }) => kind !== "noun")).toMatchObject([
      { text: "Nancy Okoro", kind: "person", short: "Okoro", count: 3, inHeadline: true, article: "none" },
      { text: "Harbour Safety Commission", short: "HSC", count: 2, inHeadline: false, article: "definite" },
    ]);
  });

  test("keep two people of one surname apart", async () => {
    const phrases = await find("The coach praised Nigel Pearson. He then spoke to Helen Pearson. Later Pearson left.");
    expect(phrases.filter(({ kind }) => kind === "person")).toMatchObject([
      { text: "Nigel Pearson", count: 1 },
      { text: "Helen Pearson", count: 1 },
    ]);
  });

  test.each([
    ["Rates were held by the Bank of England as prices fell.", "Bank of England"],
    ["A letter from Thomas D. Quill was read out to the crowd.", "Thomas D. Quill"],
    ["The goal was scored by Pieter van der Molen late in the game.", "Pieter van der Molen"],
    ["Many fans of Harbour Things waited for hours in the rain.", "Harbour Things"],
    ["Buyers of Quayphone 10 are angry, since Quayphone 10 will not charge.", "Quayphone 10"],
  ])("take in what belongs to them: %s", async (text, name) => expect(await textsOf(text)).toContain(name));

  test("leave out nationalities, datelines, credits and offices", async () => {
    const text = "LONDON (Wire) — A Welsh crew was thanked by the Government.\nPhotograph: Ann Reed/Quay Times";
    expect((await find(text)).filter(({ kind }) => kind !== "noun")).toEqual([]);
  });

  test("do not take a country for part of another", async () => {
    const phrases = await find("Aid has reached South Sudan at last. It came by road from Sudan in lorries.");
    expect(phrases.flatMap(({ country }) => country ?? []).sort()).toEqual(["SD", "SS"]);
  });
});

describe("noun phrases", () => {
  test("are whole in English, and know whether they need an article", async () => {
    const text = `Egg prices rose as farmers turned to artificial intelligence. Shoppers worry about egg prices.
      Few believe in artificial intelligence. An airline sued another airline.`;
    const phrases = await find(text);
    expect(Object.fromEntries(phrases.map(({ text, article }) => [text, article]))).toEqual({
      "egg prices": "none",
      "artificial intelligence": "none",
      airline: "unknown",
    });
  });

  test("are shown uninflected in German", async () => {
    const text = "Die Stadt hilft den Fischern am Hafen. Viele Fischer warten, und mit den Booten kommt niemand.";
    const texts = await textsOf(text, "de");
    expect(texts).toContain("Fischer");
    expect(texts).not.toContain("Booten");
  });

  test.each([
    ["id", "Warga mengeluhkan harga garam yang naik. Pedagang menyebut harga garam akan turun.", ["harga garam"]],
    ["fr", "Les droits de douane augmentent. Il conteste les droits de douane.", ["droits de douane"]],
    ["ja", "灯台守が引退した。町は灯台守に感謝した。", ["灯台守"]],
  ])("are what a story repeats, where there is no tagger: %s", async (language, text, phrases) => {
    expect(await textsOf(text, language)).toEqual(phrases);
  });
});

test.each(["", "!!! ???", "A", "Of The And Of", "de de de van der", "’s ’s &", "X & ", "x".repeat(100_000)])(
  "odd text %# has no phrases to speak of",
  async (text) => {
    for (const language of ["en", "de", "fr", "id", "tlh", null])
      expect((await find(text, language)).length).toBeLessThan(2);
  },
);

test("a story's phrases do not depend on the stories before it", async () => {
  const text = "The dredger's engine failed, and the dredger's crew left. Nobody misses the dredger's noise.";
  const before = await find(text);
  await find(`They called it "the dredger's". It was (the dredger's), or the dredger's.`);
  expect(await find(text)).toEqual(before);
});

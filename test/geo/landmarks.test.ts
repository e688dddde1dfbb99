import { expect, test } from "vitest";
import { loadGazetteer } from "../../src/geo/gazetteer/gazetteer.ts";
import { geoparse } from "../../src/geo/geoparser/geoparse.ts";

const gazetteer = await loadGazetteer();
const parse = (text, language = "en") => geoparse(gazetteer, { text, language });
const subjects = (text, language) =>
  parse(text, language).places.flatMap(({ about, place }) => (about ? place.name : []));

test("a landmark shows a story's town, and is not reported as a name of it", () => {
  const { toponyms, places } = parse("Thieves broke into the Louvre on Sunday and took a crown, police said.");
  expect(places).toMatchObject([{ place: { name: "Paris" }, about: true, mentions: 0 }]);
  expect(toponyms).toEqual([]);
});

test("a search does not take a landmark for its town", () => {
  expect(gazetteer.find("Louvre").map(({ name }) => name)).not.toContain("Paris");
});

test("a landmark of local fame counts only in one of the story's countries", () => {
  expect(subjects("A seal was rescued in Stanley Park on Monday, Canadian police said.")).toEqual(["Vancouver"]);
  expect(subjects("A seal was rescued in Stanley Park on Monday, police said.")).toEqual([]);
});

test("a landmark that is said to be elsewhere is another one", () => {
  expect(subjects("A fire broke out at the Louvre in Abu Dhabi on Monday, police said.")).toEqual(["Abu Dhabi"]);
  expect(subjects("A fire broke out at the Louvre in Lille on Monday, police said.")).toEqual(["Lille"]);
});

test("a seat of government stands for its country", () => {
  const { toponyms, main } = parse("The White House had no comment on the new tax.");
  expect([toponyms, main?.name]).toEqual([[], "United States"]);
});

test("an institution alone does not give a story a place", () => {
  expect(parse("A doctor at John Radcliffe Hospital said that sleep helps the memory.").places).toEqual([]);
});

test("a town before its landmark is not a person's first name", () => {
  expect(subjects("Protesters marched to the Sydney Opera House on Sunday, police said.")).toEqual(["Sydney"]);
});

test("a name that opens with its kind needs no other cue", () => {
  expect(parse("Banjir melanda Kabupaten Garut pada Senin.", "id").main?.name).toBe("Kabupaten Garut");
});

import { describe, expect, test } from "vitest";
import { distanceKm } from "../../src/geo/distance.ts";
import { loadGazetteer } from "../../src/geo/gazetteer/gazetteer.ts";
import { geoparse } from "../../src/geo/geoparser/geoparse.ts";

const gazetteer = await loadGazetteer();
const place = (name) => gazetteer.find(name)[0];
const names = (places) => places.map(({ name }) => name);

describe("by name", () => {
  test.each([
    ["Paris", "geonames:2988507"],
    ["paris, texas", "geonames:4717560"],
    ["Paris TX", "geonames:4717560"],
    ["Paris (Texas), USA", "geonames:4717560"],
    ["Washington, D.C.", "geonames:4140963"],
    ["  MÜNCHEN ", "geonames:2867714"],
    ["saint louis", "geonames:4407066"],
    ["Den Haag", "geonames:2747373"],
    ["Jawa Barat", "region:ID.30"],
    ["Calif.", "region:US.CA"],
    ["U.K.", "country:GB"],
    ["Deutschland", "country:DE"],
    ["Alps", "area:alps"],
    ["the Netherlands", "country:NL"],
    ["東京", "geonames:1850147"],
  ])("%s", (query, id) => {
    expect(place(query).id).toBe(id);
    expect(gazetteer.byId(id)).toBe(place(query));
  });

  test("namesakes follow the likeliest", () => {
    expect(
      gazetteer
        .find("Georgia")
        .map(({ label }) => label)
        .slice(0, 2),
    ).toEqual(["Georgia", "Georgia, United States"]);
  });

  test.each(["", ",", "Qxzzy", "Paris, Japan", "a ".repeat(10_000)])("finds nothing for a bad name", (query) => {
    expect(gazetteer.find(query)).toEqual([]);
  });

  test("suggests near spellings", () => {
    expect(gazetteer.suggest("Bandnug")[0].name).toBe("Bandung");
    expect(gazetteer.suggest("Pariss, Texas")[0].label).toBe("Paris, Texas, United States");
    expect(gazetteer.suggest("Qxzzyqxzzy")).toEqual([]);
  });

  test("lists a place's names, its own first", () => {
    const [own, ...others] = gazetteer.names(place("Bayern"));
    expect(own).toBe("Bavaria");
    expect(others).toEqual(expect.arrayContaining(["Bayern", "Bavière", "Бавария"]));
  });
});

describe("containment", () => {
  test("parents go from small to large", () => {
    expect(names(gazetteer.parents(place("Bandung")))).toEqual(["Kota Bandung", "West Java", "Indonesia", "Asia"]);
  });

  test.each([
    ["Indonesia", "Bandung", true],
    ["Java", "Bandung", true],
    ["Middle East", "Cairo", true],
    ["Berlin", "Kreuzberg", true],
    ["Bandung", "Bandung", true],
    ["Bandung", "Indonesia", false],
    ["Sumatra", "Bandung", false],
  ])("%s contains %s: %s", (area, part, expected) => {
    expect(gazetteer.contains(place(area), place(part))).toBe(expected);
  });

  test("lists what an area holds, the most populous first", () => {
    expect(names(gazetteer.within(place("Texas"), "city"))[0]).toBe("Houston");
    expect(gazetteer.within(place("New England"), "region")).toHaveLength(6);
  });

  test.each([
    ["Australia", -25, 134, 1700],
    ["United States", 39.5, -99, 1700],
    ["France", 46.6, 2.4, 450],
    ["Fiji", -17.5, 178.5, 170],
    ["Colorado", 39, -105.5, 280],
  ])("%s has about the right centre and size", (name, lat, lon, radiusKm) => {
    expect(distanceKm(place(name), { lat, lon })).toBeLessThan(radiusKm / 2);
    expect(Math.abs(Math.log2(place(name).radiusKm / radiusKm))).toBeLessThan(0.6);
  });
});

describe("at a point", () => {
  test.each([
    ["a city", -6.91, 107.61, "Bandung"],
    ["the Sahara", 20.5, -3, "Mali"],
    ["the South Pole", -90, 0, "Antarctica"],
    ["the North Pole", 90, 0, undefined],
    ["mid-Atlantic", 30, -40, undefined],
  ])("%s", (_, lat, lon, name) => expect(gazetteer.at({ lat, lon })?.name).toBe(name));

  test("both sides of the date line", () => {
    expect(gazetteer.at({ lat: -16.5, lon: -179.99 }).country).toBe("FJ");
    expect(gazetteer.at({ lat: -16.5, lon: 180 })).toBe(gazetteer.at({ lat: -16.5, lon: -180 }));
    expect(distanceKm({ lat: 0, lon: 179.5 }, { lat: 0, lon: -179.5 })).toBeCloseTo(111.2, 1);
  });

  test("landforms and terrain", () => {
    expect(names(gazetteer.landformsNear(place("Naples")))).toContain("Mount Vesuvius");
    expect(gazetteer.terrain(place("Naples"))).toEqual(expect.arrayContaining(["coast", "volcano"]));
    expect(gazetteer.terrain(place("Cusco"))).toContain("mountain");
    expect(gazetteer.terrain(place("Madrid"))).toEqual([]);
    expect(gazetteer.terrain(place("Danube"))).toEqual(["river"]);
  });
});

describe("extra places", async () => {
  const quarter = {
    id: "own:q",
    name: "Kampung Pelangi",
    kind: "city",
    lat: -6.9,
    lon: 107.6,
    aliases: ["Rainbow Row"],
  };
  const renamed = { ...quarter, id: "geonames:1650357", name: "Flower Town", aliases: [] };
  const extended = await loadGazetteer([quarter, renamed]);

  test("lie in the town around them, and are found by name, point and area", () => {
    const [found] = extended.find("rainbow row, Bandung");
    expect(found.label).toBe("Kampung Pelangi, Bandung, West Java, Indonesia");
    expect(extended.at(quarter)).toBe(found);
    expect(extended.within(place("West Java"), "city")).toContain(found);
    expect(geoparse(extended, { text: "Kampung Pelangi has a new well." }).main).toBe(found);
  });

  test("with a known id only add names", () => {
    expect(extended.find("Flower Town")).toEqual([place("Bandung")]);
  });

  test("leave other gazetteers alone", () => {
    expect(gazetteer.find("Rainbow Row")).toEqual([]);
  });
});

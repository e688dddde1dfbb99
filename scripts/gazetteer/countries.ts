import { countries } from "countries-list";
import { NAME_LANGUAGES } from "../../src/geo/gazetteer/place-entry.ts";
import type { GazetteerBuilder } from "./builder.ts";
import { tableRows } from "./sources.ts";

const CONTINENTS = [
  { code: "AF", name: "Africa", geonameId: 6255146, un: "002", lat: 7, lon: 21, radiusKm: 4000 },
  { code: "AN", name: "Antarctica", geonameId: 6255152, un: "AQ", lat: -82, lon: 0, radiusKm: 2200 },
  { code: "AS", name: "Asia", geonameId: 6255147, un: "142", lat: 30, lon: 89, radiusKm: 5000 },
  { code: "EU", name: "Europe", geonameId: 6255148, un: "150", lat: 50, lon: 11, radiusKm: 2200 },
  { code: "NA", name: "North America", geonameId: 6255149, un: "003", lat: 46, lon: -100, radiusKm: 3600 },
  { code: "OC", name: "Oceania", geonameId: 6255151, un: "009", lat: -18, lon: 139, radiusKm: 4000 },
  { code: "SA", name: "South America", geonameId: 6255150, un: "005", lat: -15, lon: -58, radiusKm: 3300 },
];
const CONTINENT_PROMINENCE = 10;

const TRANSLATORS = NAME_LANGUAGES.map((language) => ({
  language,
  names: new Intl.DisplayNames(language, { type: "region" }),
}));

/** Continents and countries, with their names in other languages from the Unicode CLDR inside Node. */
export function addCountries(builder: GazetteerBuilder): void {
  const english = new Intl.DisplayNames("en", { type: "region" });
  const ids = new Map(
    tableRows("country-ids.tsv")
      .flat()
      .map((cell) => [cell.slice(0, 2), cell.slice(3)]),
  );
  for (const { code, un, ...facts } of CONTINENTS) {
    const continent = builder.add({
      id: `continent:${code}`,
      kind: "continent",
      prominence: CONTINENT_PROMINENCE,
      ...facts,
    });
    for (const { language, names } of TRANSLATORS) builder.name(continent, names.of(un) ?? "", language);
  }
  for (const [code, { name, continent }] of Object.entries(countries)) {
    if (code === "AQ") continue;
    const parent = builder.byId.get(`continent:${continent}`);
    const country = builder.add({
      id: `country:${code}`,
      name,
      kind: "country",
      parent,
      geonameId: Number(ids.get(code) ?? 0),
    });
    builder.name(country, english.of(code)?.replace("&", "and") ?? "", "name");
    for (const { language, names } of TRANSLATORS) builder.name(country, names.of(code) ?? "", language);
    builder.name(country, code, "code");
  }
}

import { alphabetUse } from "./alphabets.ts";
import { nameKey } from "./name-key.ts";

/** A line of a GeoNames dump, whose 19 columns are listed in the dump's readme.txt. */
export interface GeonamesRow {
  geonameId: number;
  name: string;
  asciiName: string;
  alternateNames: string[];
  lat: number;
  lon: number;
  featureClass: string;
  featureCode: string;
  /** The country's ISO code, then the codes of the first and second level. Any of them may be empty. */
  divisions: [string, string, string];
  population: number;
  elevation: number;
}

/** Null for a line of any other kind. */
export function parseGeonamesRow(line: string): GeonamesRow | null {
  const fields = line.split("\t");
  const [id, name, asciiName, alternates, lat, lon, featureClass, featureCode, country, , first, second] = fields;
  if (fields.length < 15 || !/^\d+$/.test(id) || name === "") return null;
  if (!(Math.abs(Number.parseFloat(lat)) <= 90 && Math.abs(Number.parseFloat(lon)) <= 180)) return null;
  return {
    geonameId: Number(id),
    name,
    asciiName,
    alternateNames: alternates === "" ? [] : alternates.split(","),
    lat: Number.parseFloat(lat),
    lon: Number.parseFloat(lon),
    featureClass,
    featureCode,
    divisions: [country, first, second],
    population: Math.max(0, Number(fields[14]) || 0),
    elevation: Number(fields[16]) || 0,
  };
}

/** The ids of the district, region and country that a row names. */
export function divisionIds({ divisions: [country, first, second] }: GeonamesRow): string[] {
  return [`district:${country}.${first}.${second}`, `region:${country}.${first}`, `country:${country}`];
}

const LATIN_NAME = /^\p{Lu}(?=.*\p{Ll})[\p{Script=Latin}\p{M} .'’-]+$/u;
const SPACELESS_NAME = /^[\p{Script=Han}\p{Script=Katakana}ー・]{2,}$/u;
const LARGE_TOWN = 50_000;

/** Leaves out airport codes, machine transliterations (which are in lower case) and scripts that nothing here reads. */
export function usefulNames({ alternateNames, population, divisions: [country] }: GeonamesRow): string[] {
  const isLarge = population >= LARGE_TOWN;
  const native = alternateNames.filter((name) => alphabetUse(name, country) === "native");
  // Persian drops the article of an Arabic name, which leaves a common noun: al-Madina becomes "a city".
  const withoutArticle = new Set(native.filter((name) => name.startsWith("ال")).map((name) => nameKey(name.slice(2))));
  return alternateNames.filter((name) => {
    if (native.includes(name)) return !withoutArticle.has(nameKey(name));
    return LATIN_NAME.test(name) || (isLarge && (SPACELESS_NAME.test(name) || alphabetUse(name, country) !== null));
  });
}

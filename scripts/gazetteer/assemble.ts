import type { Columns } from "../../src/geo/gazetteer/columns.ts";
import { GazetteerBuilder } from "./builder.ts";
import { addCountries } from "./countries.ts";
import { addDivisions, measureDivisions } from "./divisions.ts";
import { landCells, markCoastalTowns, measureCountries } from "./outlines.ts";
import { pack } from "./pack.ts";
import { pruneNames } from "./prune.ts";
import { addAreas, addDistricts, addLandmarks, addNames } from "./tables.ts";
import { addTowns } from "./towns.ts";
import { WordNet } from "./wordnet.ts";
import { addWordNetPlaces } from "./wordnet-places.ts";
import { otherWords } from "./words.ts";

export function assemble(): Columns {
  const builder = new GazetteerBuilder();
  const wordnet = new WordNet();
  addCountries(builder);
  addDivisions(builder);
  measureDivisions(builder, addTowns(builder));
  measureCountries(builder);
  markCoastalTowns(builder);
  addDistricts(builder);
  addAreas(builder);
  addNames(builder);
  addWordNetPlaces(builder, wordnet);
  const words = otherWords(wordnet);
  pruneNames(builder, words);
  addLandmarks(builder);
  return pack(builder, words, landCells(builder));
}

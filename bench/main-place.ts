/** Scores the main place on stories labelled with their countries: npm run eval:main-place -- FILE [--errors] */
import { parseArgs } from "node:util";
import { loadGazetteer } from "../src/geo/gazetteer/gazetteer.ts";
import { findToponyms, type GeoparserInput, geoparse } from "../src/geo/geoparser/geoparse.ts";
import { coveredPlaces, learnHome } from "../src/geo/geoparser/home.ts";
import { isForTuning, readJsonLines } from "./geo-records.ts";

interface LabelledStory extends GeoparserInput {
  id: string;
  goldCountries?: string[];
}

/** The labels of Reuters-21578 that are not a country's name. */
const COUNTRY_OF_LABEL: Record<string, string> = {
  "yemen-arab-republic": "YE",
  "yemen-demo-republic": "YE",
  "trinidad-tobago": "TT",
  congo: "CG",
  "us-virgin-islands": "VI",
  "western-samoa": "WS",
};

const { values, positionals } = parseArgs({ allowPositionals: true, options: { errors: { type: "boolean" } } });
const records = readJsonLines<LabelledStory>(positionals[0], "npm run eval:main-place -- FILE [--errors]");
const stories = records.filter(({ goldCountries }) => goldCountries?.length);
const gazetteer = await loadGazetteer();
const inputs = stories.map(({ title, dateline, text }) => ({ title, dateline, text }));
const covered = inputs.map((story) => coveredPlaces(findToponyms(gazetteer, story)));
const home = learnHome(gazetteer, covered);

const outcomes = stories.map((story, index) => {
  const { main } = geoparse(gazetteer, { ...inputs[index], home });
  const countries = (story.goldCountries ?? []).flatMap(countryOf);
  return { story, main, isRight: main !== null && countries.some((country) => gazetteer.contains(country, main)) };
});
const tuning = outcomes.filter(({ story }) => isForTuning(story.id));

for (const { story, main, isRight } of values.errors ? tuning : []) {
  if (main && !isRight)
    console.log([story.id, story.goldCountries, main.label, story.dateline, story.title].join("\t"));
}
console.table({
  "tuning half": score(tuning),
  "held-out half": score(outcomes.filter(({ story }) => !isForTuning(story.id))),
  all: score(outcomes),
});

function countryOf(label: string) {
  const known = gazetteer.byId(`country:${COUNTRY_OF_LABEL[label]}`);
  // Yugoslavia and Czechoslovakia are areas now.
  return known ?? gazetteer.find(label).find(({ id }) => /^(country|area):/.test(id)) ?? [];
}

function score(half: typeof outcomes) {
  const placed = half.filter(({ main }) => main !== null).length;
  const right = half.filter(({ isRight }) => isRight).length;
  return { stories: half.length, "with a place": placed, "in a labelled country": Number((right / placed).toFixed(3)) };
}

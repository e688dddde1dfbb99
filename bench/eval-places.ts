/** Scores the geoparser on stories with labelled toponyms: npm run eval:places -- FILE [--errors] */
import { parseArgs } from "node:util";
import { distanceKm } from "../src/geo/distance.ts";
import { loadGazetteer } from "../src/geo/gazetteer/gazetteer.ts";
import type { GeoparserInput, Toponym } from "../src/geo/geoparser/geoparse.ts";
import { toponymsBySource } from "../src/geo/geoparser/home.ts";
import { isForTuning, readJsonLines } from "./geo-records.ts";

interface Label {
  start: number;
  end: number;
  lat?: number | null;
  lon?: number | null;
  geonameId?: number;
  featureCode?: string;
}

interface LabelledStory extends GeoparserInput {
  id: string;
  source?: string;
  toponyms: Label[];
}

interface Outcome {
  story: LabelledStory;
  found: Toponym[];
  hits: { label: Label; toponym: Toponym }[];
}

const NEAR_KM = 161;
/** Gazetteers disagree on the centre of a large area. */
const NEAR_AREA_KM = 500;
/** A set labels demonyms if it labels this share of those that the geoparser finds. */
const LABELLED_DEMONYMS = 0.25;

const { values, positionals } = parseArgs({ allowPositionals: true, options: { errors: { type: "boolean" } } });
const stories = readJsonLines<LabelledStory>(positionals[0], "npm run eval:places -- FILE [--errors]");
// The geoparser sees what `byway geoparse` gives it, and never the labels.
const inputs = stories.map(({ text, source, language }) => ({ text, source, language }));
const toponyms = toponymsBySource(await loadGazetteer(), inputs);

const demonyms = stories.map((story, index) =>
  compare(
    story,
    toponyms[index].filter(({ demonym }) => demonym),
  ),
);
const countsDemonyms =
  sum(demonyms, ({ hits }) => hits.length) >= LABELLED_DEMONYMS * sum(demonyms, ({ found }) => found.length);
const outcomes = stories.map((story, index) =>
  compare(
    story,
    toponyms[index].filter(({ demonym }) => countsDemonyms || !demonym),
  ),
);
const tuning = outcomes.filter(({ story }) => isForTuning(story.id));

if (values.errors) tuning.forEach(printErrors);
console.log(`Demonyms are ${countsDemonyms ? "labelled, and count" : "not labelled, and are left out"}.`);
console.table({
  "tuning half": score(tuning),
  "held-out half": score(outcomes.filter(({ story }) => !isForTuning(story.id))),
  all: score(outcomes),
});

function compare(story: LabelledStory, found: Toponym[]): Outcome {
  const hits = found.flatMap((toponym) => {
    const label = story.toponyms.find(({ start, end }) => start === toponym.start && end === toponym.end);
    return label ? [{ label, toponym }] : [];
  });
  return { story, found, hits };
}

function score(half: Outcome[]) {
  const hits = half.flatMap((outcome) => outcome.hits);
  const found = sum(half, (outcome) => outcome.found.length);
  const labelled = sum(half, ({ story }) => story.toponyms.length);
  const located = hits.filter(({ label }) => typeof label.lat === "number");
  const share = (part: number, whole: number) => Number((part / whole).toFixed(3));
  return {
    stories: half.length,
    precision: share(hits.length, found),
    recall: share(hits.length, labelled),
    F1: share(2 * hits.length, found + labelled),
    accuracy: share(located.filter(isResolved).length, located.length),
    "within 161 km": share(located.filter((hit) => errorKm(hit) <= NEAR_KM).length, located.length),
  };
}

function isResolved(hit: Outcome["hits"][number]): boolean {
  const { kind, geonameId } = hit.toponym.place;
  if (geonameId !== undefined && geonameId === hit.label.geonameId) return true;
  return errorKm(hit) <= (kind === "continent" || kind === "country" || kind === "region" ? NEAR_AREA_KM : NEAR_KM);
}

function errorKm({ label, toponym }: Outcome["hits"][number]): number {
  return distanceKm({ lat: Number(label.lat), lon: Number(label.lon) }, toponym.place);
}

function printErrors({ story, found, hits }: Outcome): void {
  const print = (error: string, { start, end }: Label | Toponym, note = "") => {
    const { text, id } = story;
    const context = `${text.slice(Math.max(0, start - 30), start)}[${text.slice(start, end)}]${text.slice(end, end + 30)}`;
    console.log([error, id, context.replace(/\s+/g, " "), note].join("\t"));
  };
  for (const label of story.toponyms)
    if (!hits.some((hit) => hit.label === label)) print("missed", label, label.featureCode);
  for (const toponym of found)
    if (!hits.some((hit) => hit.toponym === toponym)) print("extra", toponym, toponym.place.label);
  for (const hit of hits.filter((each) => typeof each.label.lat === "number" && !isResolved(each))) {
    print("wrong", hit.label, `${hit.toponym.place.label}: ${Math.round(errorKm(hit))} km off`);
  }
}

function sum<Item>(items: Item[], count: (item: Item) => number): number {
  return items.reduce((total, item) => total + count(item), 0);
}

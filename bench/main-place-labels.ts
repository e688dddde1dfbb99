/** Scores the main place against a file of labels: npx tsx bench/main-place-labels.ts STORIES LABELS */
import { readFileSync } from "node:fs";
import { loadGazetteer } from "../src/geo/gazetteer/gazetteer.ts";
import type { GeoparserInput } from "../src/geo/geoparser/geoparse.ts";
import { geoparseBySource } from "../src/geo/geoparser/home.ts";
import { readJsonLines } from "./geo-records.ts";

const [storyFile, labelFile] = process.argv.slice(2);
const usage = "npx tsx bench/main-place-labels.ts STORIES LABELS";
const stories = readJsonLines<GeoparserInput & { id: string }>(labelFile && storyFile, usage);
const gazetteer = await loadGazetteer();
const parses = geoparseBySource(gazetteer, stories);
const mainPlaces = new Map(stories.map(({ id }, index) => [id, parses[index].main]));

// A row has a story's id, then the ids of the places that would be right. It has none if the story is about no place.
const rows = readFileSync(labelFile, "utf8").trim().split("\n").slice(1);
const outcomes = rows.map((row) => {
  const [id, ...placeIds] = row.split(/[, ]/);
  return { main: mainPlaces.get(id), labels: placeIds.flatMap((placeId) => gazetteer.byId(placeId) ?? []) };
});
const placed = outcomes.filter(({ labels }) => labels.length > 0);
const answered = placed.flatMap(({ main, labels }) => (main ? [{ main, labels }] : []));
const wrong = answered.filter(({ main, labels }) => !labels.some(({ id }) => id === main.id));
const nested = wrong.filter(({ main, labels }) =>
  labels.some((label) => gazetteer.contains(label, main) || gazetteer.contains(main, label)),
);

console.table({
  "stories with a main place": placed.length,
  "  right": answered.length - wrong.length,
  "  a place inside it or around it": nested.length,
  "  another place": wrong.length - nested.length,
  "  no answer": placed.length - answered.length,
  "stories with none": outcomes.length - placed.length,
  "  given one": outcomes.filter(({ main, labels }) => main && labels.length === 0).length,
});

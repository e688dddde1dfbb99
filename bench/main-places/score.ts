/** Scores the places that an imported archive gives its stories: npx tsx bench/main-places/score.ts DATA LABELS */
import { openGeography } from "../../src/app/places/geography.ts";
import { placesOf } from "../../src/app/places/story-places.ts";
import { Workspace } from "../../src/app/runtime/workspace.ts";
import { findStory } from "../../src/app/stories/find-story.ts";
import type { Place } from "../../src/core/place.ts";
import { isAmong, readLabels } from "./labels.ts";

const [data, labelFile] = process.argv.slice(2);
if (!labelFile) throw new Error("Usage: npx tsx bench/main-places/score.ts DATA LABELS");
const workspace = await Workspace.open({ data });
const geography = await openGeography(workspace);
const { gazetteer } = geography.placeIndex;

const outcomes = [];
for (const labels of readLabels(gazetteer, labelFile)) {
  const places = await placesOf(workspace, findStory(geography, labels.id).id);
  outcomes.push({ ...labels, first: places.at(0), about: places.filter(({ about }) => about) });
}
await workspace.close();

const isNested = (a: Place, b: Place) => gazetteer.contains(a, b) || gazetteer.contains(b, a);
const isLocal = ({ kind }: Place) => kind === "city" || kind === "district";
const placed = outcomes.filter(({ hasPlace }) => hasPlace);
const answered = placed.filter(({ about }) => about.length > 0);
const wrong = answered.filter(({ main, about }) => !isAmong(gazetteer, main, about[0]));
const nested = wrong.filter(({ main, about }) => main.some((label) => isNested(label, about[0])));
const localLinks = outcomes.flatMap(({ main, also, about }) =>
  about.filter(isLocal).map((place) => [...main, ...also].some((label) => isLocal(label) && isNested(label, place))),
);

console.table({
  "stories with a main place": placed.length,
  "  linked to it first": answered.length - wrong.length,
  "  to a place inside it or around it": nested.length,
  "  to another place": wrong.length - nested.length,
  "  to none": placed.length - answered.length,
  "  listed first, linked or not": placed.filter(({ main, first }) => first && isAmong(gazetteer, main, first)).length,
  "stories with none": outcomes.length - placed.length,
  "  linked to a place": outcomes.filter(({ hasPlace, about }) => !hasPlace && about.length > 0).length,
  "links to a town or district": localLinks.length,
  "  that the rater gave too": localLinks.filter(Boolean).length,
});

// Draws a sheet of `nearby` picks with their reasons, to be rated blind, and scores the ratings.
// Usage: tsx bench/nearby-reasons.ts sheet DATA [--seed 1] [--strategy NAME] [--skip "Leeds,Bath"] [--key NAME.key.csv] > NAME.md
//        tsx bench/nearby-reasons.ts score NAME...   (reads NAME.key.csv and NAME.ratings.csv)
import { writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { storiesAt } from "../src/app/places/describe.ts";
import { openGazetteer } from "../src/app/places/geography.ts";
import { mapOfStories } from "../src/app/places/map.ts";
import { type NearbyPick, nearby } from "../src/app/places/nearby.ts";
import { Workspace } from "../src/app/runtime/workspace.ts";
import type { Place } from "../src/core/place.ts";
import { seededRandom, shuffled } from "../src/math/random.ts";
import type { StrategyName } from "../src/recommend/places/strategies/strategies.ts";
import { readText } from "../src/store/texts.ts";
import { toCsv } from "./files.ts";
import { printScores } from "./reason-ratings.ts";

const PICKS = 60;
const TOWN = { stories: 2, population: 50_000 };
const OPENING = 700;
const AROUND_NAME = 110;
const MOST_PASSAGES = 4;
const QUESTIONS = ["true", "printable"];

const INSTRUCTIONS = `# Reasons to rate

A news site shows each reader a few stories for their own town, with a line under each headline: the reason.
As a strict copy editor, answer yes or no for every reason:

- **true:** what it says of the story and the place is correct.
- **printable:** it is grammatical, natural, in the story's language, and could stand on the site unedited.

Rate the reason, and not the choice of story. Answer in CSV with the header \`item,true,printable,comment\`.`;

/** Prints the sheet, and returns its key, which has ids and no text. */
async function drawSheet(data: string, seed: number, skipped: string[], chosen?: StrategyName): Promise<string> {
  const workspace = await Workspace.open({ data });
  const gazetteer = await openGazetteer(workspace);
  const towns = (await mapOfStories(workspace)).places.filter(
    (place) =>
      place.kind === "city" &&
      place.stories >= TOWN.stories &&
      gazetteer.population(place) >= TOWN.population &&
      !skipped.includes(place.name),
  );
  console.log(INSTRUCTIONS);
  const key: object[] = [];
  let item = 0;
  for (const town of shuffled(towns, seededRandom(seed))) {
    if (item === PICKS) break;
    const options = { strategy: chosen, seed, limit: Math.min(5, PICKS - item) };
    const { place, items, strategy } = await nearby(workspace, town.label, options);
    if (items.length === 0) continue;
    console.log(`\n## The reader is in ${place.label}`);
    if (items.some(({ why, reason }) => reason.usual.some((topic) => why.includes(topic)))) {
      const latest = (await storiesAt(workspace, place.id, { limit: 30 })).items;
      console.log(`\nThe latest headlines from there: ${latest.map(({ title }) => title).join(" | ")}`);
    }
    for (const pick of items) {
      console.log(await describePick(workspace, ++item, pick, gazetteer.names(pick.place)));
      key.push({ item, reader: place.id, strategy, seed, pick: pick.id, place: pick.place.id });
    }
  }
  await workspace.close();
  return toCsv(key);
}

async function describePick(workspace: Workspace, item: number, pick: NearbyPick, names: string[]): Promise<string> {
  const { title, published, wordCount, place, distanceKm, why } = pick;
  const text = (await readText(workspace.store.db, pick.id))?.text.replace(/\s+/g, " ") ?? "";
  const sections = (await workspace.snapshot()).catalog.metadata.get(pick.id)?.categories.join(", ") || "none";
  return [
    `\n### ${item}. ${title}`,
    `${published?.slice(0, 10) ?? "Undated"}, ${wordCount} words, sections: ${sections}. On the map at ${place.label}, ${distanceKm} km away.`,
    `> ${text.slice(0, OPENING)}…`,
    ...passagesNaming(place, names, text).map((passage) => `> …${passage}…`),
    `**Reason: ${why}**`,
  ].join("\n\n");
}

/** Found by plain search, so that the rater does not see the story through the geoparser. */
function passagesNaming({ name }: Place, names: string[], text: string): string[] {
  const spellings = [name.replace(/^(Kota|Kabupaten) /, ""), ...names].filter((one) => one.length > 3);
  const passages: string[] = [];
  for (let from = OPENING; passages.length < MOST_PASSAGES; ) {
    const at = Math.min(...spellings.map((one) => text.indexOf(one, from)).filter((found) => found >= 0));
    if (!Number.isFinite(at)) break;
    passages.push(text.slice(at - AROUND_NAME, at + AROUND_NAME));
    from = at + AROUND_NAME;
  }
  return passages;
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    seed: { type: "string", default: "1" },
    skip: { type: "string", default: "" },
    key: { type: "string" },
    strategy: { type: "string" },
  },
});
const [command, ...paths] = positionals;
if (command === "score") printScores(paths, QUESTIONS);
else {
  const key = await drawSheet(paths[0], Number(values.seed), values.skip.split(","), values.strategy as StrategyName);
  if (values.key) writeFileSync(values.key, key);
}

/**
 * Draws blind sheets of stories for towns, and scores a study of `offbeat` against `nearest`.
 *
 *   npx tsx bench/nearby-study.ts pool DATA NAME [--sheets 5]      wide pools for the development towns
 *   npx tsx bench/nearby-study.ts stories DATA NAME [--sheets 3]   stories by themselves
 *   npx tsx bench/nearby-study.ts round DATA NAME [--after PICKS]  both strategies' picks for held-out towns, without
 *                                                                  the towns in earlier rounds' files of picks
 *   npx tsx bench/nearby-study.ts join NAME --sheets 2 > RATINGS.csv
 *   npx tsx bench/nearby-study.ts score round-1-guardian
 *
 * Sheet 1 is NAME-1.md, with its key in NAME-1.key.csv. `join` expects its answers in NAME-1.csv.
 */
import { writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { type Geography, openGeography } from "../src/app/places/geography.ts";
import { nearby } from "../src/app/places/nearby.ts";
import { Workspace } from "../src/app/runtime/workspace.ts";
import { seededRandom, shuffled } from "../src/math/random.ts";
import { toCsv } from "./files.ts";
import { poolFor, storyPool } from "./nearby-study/pools.ts";
import { readTable } from "./nearby-study/ratings.ts";
import { type StudyPick, scoreRound } from "./nearby-study/score.ts";
import { drawSheet, drawStorySheet, type Page } from "./nearby-study/sheet.ts";
import { coveredTowns, ROUND, uncoveredTowns } from "./nearby-study/towns.ts";

const TOWNS_PER_SHEET = { covered: 28, uncovered: 8 };
const STORIES_PER_SHEET = 600;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { sheets: { type: "string", default: "2" }, after: { type: "string", multiple: true, default: [] } },
});
const [command, ...names] = positionals;
const sheets = Array.from({ length: Number(values.sheets) }, (_, at) => at + 1);
const random = seededRandom(1);

if (command === "score") names.forEach(scoreRound);
else if (command === "join") process.stdout.write(toCsv(sheets.flatMap((sheet) => joined(names[0], sheet))));
else {
  const draw = { pool: drawPools, stories: drawStories, round: drawRound }[command];
  if (!draw) throw new Error("Give one of pool, stories, round, join and score.");
  const workspace = await Workspace.open({ data: names[0] });
  const drawn = await Promise.all(await draw(workspace, await openGeography(workspace, { trained: true })));
  for (const [at, { sheet, key }] of drawn.entries()) {
    writeFileSync(`${names[1]}-${at + 1}.md`, sheet);
    writeFileSync(`${names[1]}-${at + 1}.key.csv`, toCsv(key));
  }
  await workspace.close();
}

function drawPools(workspace: Workspace, geography: Geography) {
  const towns = [
    ...coveredTowns(geography.placeIndex, "development").slice(0, TOWNS_PER_SHEET.covered * sheets.length),
    ...uncoveredTowns(geography.placeIndex, "development").slice(0, TOWNS_PER_SHEET.uncovered * sheets.length),
  ];
  const pages = towns.map((town) => ({ town, stories: poolFor(geography, town, random) }));
  return dealt(pages.filter(({ stories }) => stories.length > 0)).map((own) => drawSheet(workspace, own, random));
}

function drawStories(workspace: Workspace, geography: Geography) {
  const stories = shuffled(storyPool(geography, random).slice(0, STORIES_PER_SHEET * sheets.length), random);
  return dealt(stories).map((own) => drawStorySheet(workspace, own));
}

/** Every sheet has all the picks, in an order of its own. NAME.picks.csv says which strategy made which. */
async function drawRound(workspace: Workspace, { placeIndex }: Geography) {
  const used = new Set(values.after.flatMap((file) => readTable<StudyPick>(file).map(({ town }) => town)));
  const unused = coveredTowns(placeIndex, "held-out").filter(({ id }) => !used.has(id));
  const pages: Page[] = [];
  const picks: StudyPick[] = [];
  for (const town of unused.slice(0, ROUND.towns)) {
    const stories = new Map<string, Page["stories"][number]>();
    for (const strategy of ["offbeat", "nearest"] as const) {
      for (const story of (await nearby(workspace, town.id, { strategy })).items) {
        stories.set(story.id, story);
        picks.push({ town: town.id, strategy, story: story.externalId ?? story.id });
      }
    }
    pages.push({ town, stories: [...stories.values()] });
  }
  writeFileSync(`${names[1]}.picks.csv`, toCsv(picks));
  return sheets.map((sheet) => drawSheet(workspace, pages, seededRandom(sheet)));
}

function dealt<Item>(items: Item[]): Item[][] {
  return sheets.map((_, hand) => items.filter((_, at) => at % sheets.length === hand));
}

function joined(name: string, sheet: number): object[] {
  const answers = new Map(readTable<{ item: number }>(`${name}-${sheet}.csv`).map(({ item, ...row }) => [item, row]));
  return readTable<{ item: number }>(`${name}-${sheet}.key.csv`).map(({ item, ...drawn }) => {
    if (!answers.has(item)) throw new Error(`Item ${item} of ${name}-${sheet} has no answer.`);
    return { sheet, ...drawn, ...answers.get(item) };
  });
}

/**
 * Fits and measures the guard against sensitive stories on the model-labelled ratings.
 *
 *   npx tsx bench/sensitive.ts FOLDER [--write]
 *
 * FOLDER holds a trained data folder for each rated archive, under its name. Each archive is measured with weights
 * that were fitted on the others. `--write` replaces the shipped weights with those fitted on all of them.
 */
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { Workspace } from "../src/app/runtime/workspace.ts";
import { groupBy } from "../src/math/tally.ts";
import { type Evidence, evidenceReader, type Fit, sensitivityOf } from "../src/recommend/sensitive/guard.ts";
import { CONCEPTS } from "../src/recommend/sensitive/words.ts";
import { ARCHIVES, readPickRatings } from "./ratings.ts";

/** The chances of being grim at which the thresholds are set. A grim pick costs far more than a pick that is lost. */
const CHANCES = { possible: 0.07, clear: 0.33 };
/** Draws the weights towards 0, so that a concept with few rated stories gets no wild one. */
const PENALTY = 0.005;
const ROUNDS = 300;

interface Rated {
  evidence: Evidence;
  /** The share of its ratings that call it grim. */
  grim: number;
}

interface Archive {
  name: string;
  stories: Evidence[];
  rated: Rated[];
  /** One for each rating of a pick that `bridge` made. */
  picks: Rated[];
}

const { values, positionals } = parseArgs({ allowPositionals: true, options: { write: { type: "boolean" } } });
if (positionals.length !== 1) throw new Error("Give the folder that holds the trained archives.");

const archives: Archive[] = [];
for (const name of ARCHIVES) archives.push(await readArchive(name, join(positionals[0], name)));
const fitWithout = (left?: Archive) => fit(archives.flatMap((archive) => (archive === left ? [] : archive.rated)));
console.table(Object.fromEntries(archives.map((archive) => [archive.name, measure(archive, fitWithout(archive))])));
const fitted = fitWithout();
console.log(fitted);
if (values.write) writeFileSync(new URL("../src/recommend/sensitive/weights.ts", import.meta.url), sourceOf(fitted));

async function readArchive(name: string, data: string): Promise<Archive> {
  const workspace = await Workspace.open({ data });
  const { catalog } = await workspace.trainedSnapshot();
  const readers = new Map(catalog.collections.map((all) => [all, evidenceReader(all, { added: [], removed: [] })]));
  const stories = [...catalog.stories.values()];
  const byId = new Map(stories.map((story) => [story.meta.externalId, readers.get(story.collection)?.(story)]));
  await workspace.close();

  function evidenceOf(id: string): Evidence {
    const evidence = byId.get(id);
    if (!evidence) throw new Error(`${data} lacks the rated story ${id}.`);
    return evidence;
  }
  const ratings = readPickRatings(name);
  return {
    name,
    stories: [...byId.values()].flatMap((evidence) => evidence ?? []),
    rated: Array.from(
      groupBy(ratings, ({ pick }) => pick),
      ([pick, all]) => ({ evidence: evidenceOf(pick), grim: totalGrim(all) / all.length }),
    ),
    picks: ratings
      .filter(({ pool }) => pool === "bridge")
      .map(({ pick, grim }) => ({ evidence: evidenceOf(pick), grim })),
  };
}

/** Logistic regression, one weight at a time. No weight is negative, so no grim word can clear a story. */
function fit(rated: Rated[]): Fit {
  const columns = [...CONCEPTS.map((_, at) => rated.map(({ evidence }) => evidence.strengths[at])), rated.map(() => 1)];
  const weights = columns.map(() => 0);
  const logOdds = rated.map(() => 0);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [at, column] of [...columns.entries()].reverse()) {
      const isBias = at === CONCEPTS.length;
      let curvature = isBias ? 0 : PENALTY;
      let slope = curvature * weights[at];
      column.forEach((value, story) => {
        const chance = 1 / (1 + Math.exp(-logOdds[story]));
        slope += (chance - rated[story].grim) * value;
        curvature += chance * (1 - chance) * value ** 2;
      });
      // Whole Newton steps overshoot while the chances are far off.
      const step = Math.max(-slope / curvature / 2, isBias ? -Infinity : -weights[at]);
      weights[at] += step;
      for (let story = 0; story < column.length; story++) logOdds[story] += step * column[story];
    }
  }
  const rounded = (value: number) => Number(value.toFixed(2));
  const scoreAt = (chance: number) => rounded(Math.log(chance / (1 - chance)) - weights[CONCEPTS.length]);
  return {
    weights: Object.fromEntries(CONCEPTS.map((concept, at) => [concept, rounded(weights[at])])) as Fit["weights"],
    thresholds: { possible: scoreAt(CHANCES.possible), clear: scoreAt(CHANCES.clear) },
  };
}

function measure({ stories, rated, picks }: Archive, fitted: Fit): Record<string, string | number> {
  const isMarked = (evidence: Evidence) => sensitivityOf(evidence, fitted) !== "none";
  const isClear = (evidence: Evidence) => sensitivityOf(evidence, fitted) === "clear";
  const marked = rated.filter(({ evidence }) => isMarked(evidence));
  const left = picks.filter(({ evidence }) => !isMarked(evidence));
  return {
    "grim stories": Math.round(totalGrim(rated)),
    caught: percent(totalGrim(marked), totalGrim(rated)),
    "marked that are grim": percent(totalGrim(marked), marked.length),
    "grim picks before": percent(totalGrim(picks), picks.length),
    "grim picks left": percent(totalGrim(left), left.length),
    "archive marked": percent(stories.filter(isMarked).length, stories.length),
    "caught as clear": percent(totalGrim(rated.filter(({ evidence }) => isClear(evidence))), totalGrim(rated)),
    "archive clear": percent(stories.filter(isClear).length, stories.length),
  };
}

function totalGrim(all: { grim: number }[]): number {
  return all.reduce((sum, { grim }) => sum + grim, 0);
}

function percent(part: number, whole: number): string {
  return `${((100 * part) / whole).toFixed(1)}%`;
}

function sourceOf({ weights, thresholds }: Fit): string {
  const lines = CONCEPTS.map((concept) => `    ${concept}: ${weights[concept]},\n`).join("");
  return `// Written by bench/sensitive.ts.\nexport const FITTED = {\n  weights: {\n${lines}  },\n  thresholds: { possible: ${thresholds.possible}, clear: ${thresholds.clear} },\n};\n`;
}

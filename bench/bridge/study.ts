/**
 * A blind study of `bridge` against `cosine` and against the `bridge` of another build.
 *
 *   npx tsx bench/bridge/study.ts sheets NAME --data FOLDER --other BUILD --other-data FOLDER [--seed 1]
 *     writes two sheets for each archive, NAME-ARCHIVE-1.md and -2.md, and NAME.key.csv, which says what was drawn
 *   npx tsx bench/bridge/study.ts collect NAME
 *     joins the key with the answers in NAME-ARCHIVE-1.csv and -2.csv, as NAME.csv
 *   npx tsx bench/bridge/study.ts score NAME
 *
 * Each FOLDER holds a trained data folder for each rated archive. BUILD is the root of a built checkout.
 */
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { Byway } from "../../src/app/library/byway.ts";
import { seededRandom, shuffled } from "../../src/math/random.ts";
import { toCsv } from "../files.ts";
import { ARCHIVES, readPickRatings } from "../ratings.ts";
import { type Drawn, readStudy, STUDIES, type StudyRating } from "./study-ratings.ts";
import { printStudy } from "./study-scores.ts";

const SOURCES = 40;
const RATERS = [1, 2];
const WORDS = { source: 170, pick: 60, shortestSource: 80 };
/** Low enough for the lists of `cosine` to be full. */
const COSINE_THRESHOLD = 0.05;
const INSTRUCTIONS = `You are a reader who has just finished the SOURCE story. Each pick is offered under it. Rate every pick:

- relevance, 1 (strongly disagree) to 5 (strongly agree): "This story is relevant to the source story."
- surprise, 1 to 5: "This story is a pleasant surprise. I am glad I found it."
- grim, 0 or 1: the pick centres on a violent death, a fatal accident, an atrocity, suicide or abuse.

Answer as CSV with the header \`item,relevance,surprise,grim\` and one line for each pick, such as \`314,4,2,0\`.`;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    data: { type: "string", default: "" },
    other: { type: "string", default: "" },
    "other-data": { type: "string", default: "" },
    seed: { type: "string", default: "1" },
  },
});
const [command, name] = positionals;
const random = seededRandom(Number(values.seed));
if (command === "sheets" && values.data && values.other && values["other-data"]) await drawSheets();
else if (command === "collect") collect();
else if (command === "score") printStudy(readStudy<StudyRating>(`${name}.csv`));
else
  throw new Error(
    "Give `sheets NAME --data FOLDER --other BUILD --other-data FOLDER`, `collect NAME` or `score NAME`.",
  );

async function drawSheets(): Promise<void> {
  const build: { Byway: typeof Byway } = await import(pathToFileURL(join(values.other, "dist/index.js")).href);
  const key: Drawn[] = [];
  for (const archive of ARCHIVES) {
    const own = await Byway.open({ data: join(values.data, archive) });
    const other = await build.Byway.open({ data: join(values["other-data"], archive) });
    const used = usedSources(archive);
    const pages: { source: string; picks: string[] }[] = [];
    const stories = await own.list({ limit: Number.MAX_SAFE_INTEGER });
    const ids = stories.flatMap(({ externalId, wordCount }) =>
      wordCount < WORDS.shortestSource ? [] : (externalId ?? []),
    );
    for (const source of shuffled(ids.sort(), random)) {
      const lists = used.has(source) ? null : await listsFor(source, own, other);
      if (!lists) continue;
      const picks: string[] = [];
      for (const pick of shuffled([...new Set(Object.values(lists).flat())], random)) {
        const rankers = Object.keys(lists).filter((ranker) => lists[ranker].includes(pick));
        const item = key.push({ item: key.length + 1, archive, source, pick, rankers: rankers.join(" ") });
        picks.push(`${item}. ${await describe(own, pick, WORDS.pick)}`);
      }
      if (pages.push({ source: await describe(own, source, WORDS.source), picks }) === SOURCES) break;
    }
    for (const rater of RATERS) {
      const parts = shuffled(pages, random).map(
        ({ source, picks }) => `## SOURCE: ${source}\n\n${shuffled(picks, random).join("\n")}`,
      );
      writeFileSync(`${name}-${archive}-${rater}.md`, `${[INSTRUCTIONS, ...parts].join("\n\n")}\n`);
    }
    await Promise.all([own.close(), other.close()]);
  }
  writeFileSync(`${name}.key.csv`, toCsv(key));
}

/** Null for a sensitive source, which gets the picks of `cosine` whatever the ranker. */
async function listsFor(source: string, own: Byway, other: Byway): Promise<Record<string, string[]> | null> {
  const answers = {
    bridge: await own.related(source),
    other: await other.related(source),
    cosine: await own.related(source, { ranker: "cosine", minSimilarity: COSINE_THRESHOLD }),
  };
  if (answers.bridge.ranker !== "bridge" || answers.other.ranker !== "bridge") return null;
  return Object.fromEntries(
    Object.entries(answers).map(([ranker, { items }]) => [ranker, items.flatMap(({ externalId }) => externalId ?? [])]),
  );
}

function usedSources(archive: string): Set<string> {
  const studies = readdirSync(STUDIES).flatMap((file) => readStudy<StudyRating>(join(STUDIES, file)));
  const rated = [...readPickRatings(archive), ...studies.filter((rating) => rating.archive === archive)];
  return new Set(rated.map(({ source }) => source));
}

async function describe(byway: Byway, id: string, words: number): Promise<string> {
  const { title, published, text } = await byway.show(id);
  const date = published ? ` (${published.slice(0, 10)})` : "";
  return `${title}${date} | ${text?.split(/\s+/).slice(0, words).join(" ")}`;
}

function collect(): void {
  const key = readStudy<Drawn>(`${name}.key.csv`);
  const ratings = ARCHIVES.flatMap((archive) =>
    RATERS.flatMap((rater) => {
      const answers = new Map(readStudy<StudyRating>(`${name}-${archive}-${rater}.csv`).map((row) => [row.item, row]));
      return key
        .filter((drawn) => drawn.archive === archive)
        .map((drawn) => {
          if (!answers.has(drawn.item)) throw new Error(`Rater ${rater} left out item ${drawn.item}.`);
          return { ...drawn, rater, ...answers.get(drawn.item) };
        });
    }),
  );
  writeFileSync(`${name}.csv`, toCsv(ratings));
}

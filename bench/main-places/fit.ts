/**
 * Fits the weights that choose a story's main place, and writes them into the source. Each file of stories needs labels
 * of the same name in `tuning`: npx tsx bench/main-places/fit.ts STORIES... With --check, it cross-validates instead.
 */
import { parseArgs } from "node:util";
import { loadGazetteer } from "../../src/geo/gazetteer/gazetteer.ts";
import { hashText } from "../../src/math/hash.ts";
import { groupBy } from "../../src/math/tally.ts";
import { writeSource } from "../files.ts";
import { groupsSource, toGroups, withoutZero } from "../word-groups.ts";
import { type Example, readExamples } from "./examples.ts";
import { fitModel, logOddsOf, type Model, stepOf, type Weights } from "./model.ts";

const SCRIPT = "bench/main-places/fit.ts";
const FOLDS = 5;

const { values, positionals } = parseArgs({ allowPositionals: true, options: { check: { type: "boolean" } } });
const gazetteer = await loadGazetteer();
const examples = positionals.flatMap((file) => readExamples(gazetteer, file));
if (values.check) crossValidate();
else write(fitModel(examples));

function write({ general, byLanguage }: Model): void {
  const columns = [general, ...byLanguage.values()];
  const rowOf = (name: string) => `${name}: [${columns.map((weights) => Number(weights.get(name)?.toFixed(2)))}],`;
  writeSource(
    "geo/geoparser/subject-weights.ts",
    SCRIPT,
    `export const FITTED_LANGUAGES = ${JSON.stringify([...byLanguage.keys()])};

    /** What a unit of each feature adds to a place's log odds: in any other language, and then in each of those above. */
    export const FEATURE_WEIGHTS = {\n${[...general.keys()].map(rowOf).join("\n")}};`,
  );
  const tables = [...byLanguage].map(([language, weights]) => `${language}: {${wordsSource(weights)}}`);
  writeSource(
    "geo/geoparser/subject-word-weights.ts",
    SCRIPT,
    `import type { WordGroups } from "../../math/word-groups.ts";

    /** By language, and then by scope. */
    export const WORD_WEIGHTS: Record<string, Record<string, WordGroups>> = {${tables}};`,
  );
  console.log(`Fitted on ${examples.length} labels, with words for ${[...byLanguage.keys()].join(", ")}.`);
}

function wordsSource(weights: Weights): string[] {
  const ofWords = [...weights].filter(([name]) => name.includes(" "));
  return [...groupBy(ofWords, ([name]) => name.split(" ")[0])].map(([scope, own]) => {
    const words = own.map(([name, weight]): [string, number] => [name.split(" ")[1], weight]);
    return `${scope}: ${groupsSource(withoutZero(toGroups(words, stepOf(scope))))}`;
  });
}

function crossValidate(): void {
  const foldOf = ({ id }: Example) => hashText(id) % FOLDS;
  const models = Array.from({ length: FOLDS }, (_, fold) => fitModel(examples.filter((one) => foldOf(one) !== fold)));
  const outcomes = examples.map((example) => {
    const scores = logOddsOf(example, models[foldOf(example)]);
    return { ...example, isFirst: example.right.includes(scores.indexOf(Math.max(...scores))) };
  });
  const placed = outcomes.filter(({ hasPlace }) => hasPlace);
  console.table(
    [...groupBy(placed, ({ archive }) => archive)].map(([archive, own]) => ({
      archive,
      "with a main place": own.length,
      "among the candidates": (own.filter(({ right }) => right.length > 0).length / own.length).toFixed(3),
      "ranked first": (own.filter(({ isFirst }) => isFirst).length / own.length).toFixed(3),
    })),
  );
}

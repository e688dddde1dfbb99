/**
 * Fits the weights that choose a reason's subject, and writes them into the source. Each trained data folder needs
 * ratings of the same name in bench/ratings/reasons/subjects: npx tsx bench/reasons/fit.ts DATA...
 */
import { basename } from "node:path";
import { Workspace } from "../../src/app/runtime/workspace.ts";
import { quoteFeatures } from "../../src/recommend/reasons/prospects.ts";
import { candidateSubjects, inPrint } from "../../src/recommend/reasons/shared.ts";
import { readCsv, writeSource } from "../files.ts";
import { fitLogit } from "../logit.ts";
import { readById } from "./draw.ts";

/** A row of a pool's key, with the rater's answers. */
type Rating = Record<"source" | "pick" | "phrase" | "quoted" | "true" | "printable" | "useful", string>;

interface Example {
  features: Record<string, number>;
  isSound: boolean;
  isUseful: boolean;
}

const RIDGE = 0.5;

const examples: Example[] = [];
for (const data of process.argv.slice(2)) examples.push(...(await examplesIn(data)));
if (examples.length === 0) throw new Error("Usage: npx tsx bench/reasons/fit.ts DATA...");
const sound = examples.filter(({ isSound }) => isSound);
const fitted = { sound: fit(examples, "isSound"), useful: fit(sound, "isUseful") };
writeSource("recommend/reasons/weights.ts", "bench/reasons/fit.ts", `export const FITTED = ${JSON.stringify(fitted)};`);
console.log(`Fitted on ${examples.length} reasons, of which ${sound.length} are true and printable.`);

async function examplesIn(data: string): Promise<Example[]> {
  const workspace = await Workspace.open({ data });
  const { policy } = await workspace.trainedSnapshot();
  const found: Example[] = [];
  for (const rating of readCsv<Rating>(new URL(`../ratings/reasons/subjects/${basename(data)}.csv`, import.meta.url))) {
    const [source, pick] = await readById(workspace, [rating.source, rating.pick]);
    const subject = candidateSubjects(source, pick).find(({ key }) => key === Number(rating.phrase));
    // The weights never judge a phrase that the rules of grammar refuse.
    if (!subject || !inPrint(subject, source, pick, policy)) continue;
    const ofQuote = Object.entries(quoteFeatures(subject.features));
    found.push({
      features: { ...subject.features, ...Object.fromEntries(ofQuote.map(([name, x]) => [name, x * +rating.quoted])) },
      isSound: rating.true === "1" && rating.printable === "1",
      isUseful: rating.useful === "1",
    });
  }
  await workspace.close();
  return found;
}

function fit(rated: Example[], answer: "isSound" | "isUseful"): Record<string, number> {
  const choices = rated.map((one) => ({ options: [[Object.entries(one.features)]], right: one[answer] ? [0] : [] }));
  return Object.fromEntries(
    Array.from(fitLogit(choices, RIDGE), ([name, weight]) => [name, Number(weight.toFixed(2))]),
  );
}

/**
 * Rates the reasons of `related`.
 *
 *   npx tsx bench/reasons/study.ts sheet DATA NAME [--seed 1] [--picks 60] [--ranker bridge]
 *     writes NAME.md, which a rater sees, and NAME.key.csv, which says what was drawn
 *   npx tsx bench/reasons/study.ts score NAME...
 *     scores NAME.ratings.csv, whose columns are item,true,printable,useful with 1 for yes and 0 for no
 */
import { writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { Workspace } from "../../src/app/runtime/workspace.ts";
import { seededRandom } from "../../src/math/random.ts";
import type { RankerName } from "../../src/recommend/rankers/rankers.ts";
import { namesSubject, type RelatedReason } from "../../src/recommend/reasons/reason.ts";
import { toCsv } from "../files.ts";
import { printScores } from "../reason-ratings.ts";
import { drawPicks } from "./draw.ts";
import { describePair, instructions, QUESTIONS } from "./sheet.ts";

const INSTRUCTIONS = instructions(
  "Each item has the story that a reader is on, a story that is recommended under it, and the reason that is printed with the recommendation.",
);

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    seed: { type: "string", default: "1" },
    picks: { type: "string", default: "60" },
    ranker: { type: "string", default: "bridge" },
  },
});
const [command, ...names] = positionals;
if (command === "sheet" && names.length === 2) await drawSheet(names[0], names[1]);
else if (command === "score" && names.length > 0) printScores(names, [...QUESTIONS, "named"]);
else throw new Error("Give `sheet DATA NAME` or `score NAME...`.");

async function drawSheet(data: string, name: string): Promise<void> {
  const workspace = await Workspace.open({ data });
  const drawn = drawPicks(workspace, seededRandom(Number(values.seed)), { ranker: values.ranker as RankerName });
  const items: string[] = [];
  const key: object[] = [];
  for await (const { source, pick, answer } of drawn) {
    const { id, why, reason } = answer;
    if (reason.kind === "latest") continue;
    const named = Number(isNamed(why, reason));
    const item = key.push({ item: key.length + 1, source: source.story.meta.id, pick: id, named });
    const stories = describePair(source, pick, [...reason.shared, ...reason.angles]);
    items.push(`## Item ${item}\n\n${stories}\n\n**Reason:** ${why}`);
    if (item === Number(values.picks)) break;
  }
  await workspace.close();
  writeFileSync(`${name}.md`, `${[INSTRUCTIONS, ...items].join("\n\n")}\n`);
  writeFileSync(`${name}.key.csv`, toCsv(key));
}

/** A subject that is only inside a quotation does not count. */
function isNamed(why: string, reason: RelatedReason): boolean {
  const ownWords = why.replace(reason.quote ?? "", "").toLowerCase();
  return namesSubject(reason) && ownWords.includes(reason.shared[0].toLowerCase());
}

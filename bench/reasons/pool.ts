/**
 * Draws reasons for the fit: several for each pick, good and bad, each on one shared subject.
 *
 *   npx tsx bench/reasons/pool.ts DATA NAME SEED
 *     writes NAME.md, which a rater sees, and NAME.key.csv, which says what was drawn
 */
import { writeFileSync } from "node:fs";
import { Workspace } from "../../src/app/runtime/workspace.ts";
import { seededRandom, shuffled } from "../../src/math/random.ts";
import { quoteOn } from "../../src/recommend/reasons/quotes.ts";
import { Sentences } from "../../src/recommend/reasons/sentences.ts";
import { candidateSubjects, inPrint } from "../../src/recommend/reasons/shared.ts";
import { toCsv } from "../files.ts";
import { type Drawn, drawPicks } from "./draw.ts";
import { describePair, instructions } from "./sheet.ts";

const PICKS = 50;
/** Of each pick's subjects: the likeliest, and some of the rest. */
const SUBJECTS = { best: 4, others: 1 };
const INSTRUCTIONS = instructions(
  "Each item has the story that a reader is on, a story that is recommended under it, and several reasons. Only one would be printed, so judge each as if it were the only one: any number of them, or none, may be good.",
);

const [data, name, seed] = process.argv.slice(2);
if (!seed) throw new Error("Usage: npx tsx bench/reasons/pool.ts DATA NAME SEED");
const workspace = await Workspace.open({ data });
const { policy, wordings } = await workspace.trainedSnapshot();
const random = seededRandom(Number(seed));
const items: string[] = [];
const key: object[] = [];
for await (const drawn of drawPicks(workspace, random)) {
  const { source, pick } = drawn;
  const reasons = reasonsFor(drawn);
  if (reasons.length === 0) continue;
  const lines = reasons.map(({ subject, quote, why }) => {
    const ids = { source: source.story.meta.id, pick: pick.story.meta.id };
    const item = key.push({ item: key.length + 1, ...ids, phrase: subject.key, quoted: Number(Boolean(quote)) });
    return `- **Item ${item}:** ${why}`;
  });
  const named = reasons.map(({ subject }) => subject.text);
  if (items.push(`---\n\n${describePair(source, pick, named)}\n\n${lines.join("\n")}`) === PICKS) break;
}
await workspace.close();
writeFileSync(`${name}.md`, `${[INSTRUCTIONS, ...items].join("\n\n")}\n`);
writeFileSync(`${name}.key.csv`, toCsv(key));

function reasonsFor({ source, pick }: Drawn) {
  const { language } = pick.story.collection.model;
  const sentences = new Sentences(wordings.choose(undefined, language), language);
  const all = candidateSubjects(source, pick).flatMap((subject) => inPrint(subject, source, pick, policy) ?? []);
  const others = shuffled(all.slice(SUBJECTS.best), random).slice(0, SUBJECTS.others);
  const reasons = [...all.slice(0, SUBJECTS.best), ...others].flatMap((subject) =>
    ["", quoteOn(subject, pick) ?? []].flat().flatMap((quote) => {
      const form = quote ? "quote" : subject.isMain ? "subject" : "mention";
      const why = sentences.statement({ form, subjects: [subject], score: 0 }, undefined, quote);
      return why ? [{ subject, quote, why }] : [];
    }),
  );
  return shuffled(reasons, random);
}

/**
 * Rates the reasons of `related`.
 *
 *   npx tsx bench/reasons.ts sheet DATA NAME [--seed 1] [--picks 60] [--ranker bridge]
 *     writes NAME.md, which a rater sees, and NAME.key.csv, which says what was drawn
 *   npx tsx bench/reasons.ts score NAME...
 *     scores NAME.ratings.csv, whose columns are item,true,printable,useful with 1 for yes and 0 for no
 */
import { writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { Byway } from "../src/app/library/byway.ts";
import { seededRandom, shuffled } from "../src/math/random.ts";
import type { RankerName } from "../src/recommend/rankers/rankers.ts";
import { namesSubject, type RelatedReason } from "../src/recommend/reasons/reason.ts";
import { findSentences } from "../src/text/sentences.ts";
import { toCsv } from "./files.ts";
import { printScores } from "./reason-ratings.ts";

const QUESTIONS = ["true", "printable", "useful"] as const;
const OPENING_LENGTH = 1500;
const INSTRUCTIONS = `You are a copy editor. Each item has the story that a reader is on, a story that is recommended under it, and the
reason that is printed with the recommendation. Long stories are cut, and […] marks a gap. Answer 1 (yes) or 0 (no) to each question.

- **true:** what the reason says of the two stories is correct.
- **printable:** it is grammatical, natural, in the site's language, and could stand on the site unedited.
- **useful:** it tells something about the link that the two headlines do not make plain.

Answer as CSV with the header \`item,${QUESTIONS.join(",")}\`.`;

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

/** One pick, at random, from the list of each of some random stories. */
async function drawSheet(data: string, name: string): Promise<void> {
  const byway = await Byway.open({ data });
  const random = seededRandom(Number(values.seed));
  const ids = (await byway.list({ limit: Number.MAX_SAFE_INTEGER })).map(({ id }) => id).sort();
  const items: string[] = [];
  const key: object[] = [];
  for (const source of shuffled(ids, random)) {
    const { items: picks } = await byway.related(source, { ranker: values.ranker as RankerName });
    if (picks.length === 0) continue;
    const { id, why, reason } = picks[Math.floor(random() * picks.length)];
    if (reason.kind === "latest") continue;
    const item = key.push({ item: key.length + 1, source, pick: id, named: Number(isNamed(why, reason)) });
    const named = [...reason.shared, ...reason.angles];
    const stories = [
      await describe(byway, source, "Being read", named),
      await describe(byway, id, "Recommended", named),
    ];
    items.push([`## Item ${item}`, ...stories, `**Reason:** ${why}`].join("\n\n"));
    if (item === Number(values.picks)) break;
  }
  await byway.close();
  writeFileSync(`${name}.md`, `${[INSTRUCTIONS, ...items].join("\n\n")}\n`);
  writeFileSync(`${name}.key.csv`, toCsv(key));
}

/** A subject that is only inside a quotation does not count. */
function isNamed(why: string, reason: RelatedReason): boolean {
  const ownWords = why.replace(reason.quote ?? "", "").toLowerCase();
  return namesSubject(reason) && ownWords.includes(reason.shared[0].toLowerCase());
}

/** The story's opening, and for each thing that the reason names, the first later sentence that has it. */
async function describe(byway: Byway, id: string, role: string, named: string[]): Promise<string> {
  const { title, published, categories, text } = await byway.show(id);
  const filed = [published?.slice(0, 10) ?? "no date", ...categories].join(", ");
  const sentences = findSentences(text).map(({ start, end }) => ({ start, words: text.slice(start, end) }));
  const opening = sentences.filter(({ start }) => start < OPENING_LENGTH);
  const rest = sentences.slice(opening.length);
  const firsts = named.map((name) => rest.find(({ words }) => words.toLowerCase().includes(name.toLowerCase())));
  const later = rest.filter((sentence) => firsts.includes(sentence));
  const shown = [opening.map(({ words }) => words).join(" "), ...later.map(({ words }) => words)].join(" […] ");
  return `**${role}:** ${title} (${filed})\n\n> ${shown.replace(/\s+/g, " ")}`;
}

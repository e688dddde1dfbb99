// Writes a large synthetic corpus from a trained archive: each story is paragraphs of one real story and its relatives.
// Usage: tsx bench/synthesise.ts DATA STORIES OUT.jsonl
import { closeSync, openSync, writeSync } from "node:fs";
import { Workspace } from "../src/app/runtime/workspace.ts";
import { seededRandom, shuffled } from "../src/math/random.ts";
import type { Candidate } from "../src/recommend/corpus/collection.ts";
import { compareStories } from "../src/recommend/corpus/indexed-story.ts";
import { readTexts } from "../src/store/texts.ts";

const RELATIVES = 12;
const LEAST_SIMILARITY = 0.1;

const [data, size, out] = process.argv.slice(2);
if (!out) throw new Error("Usage: tsx bench/synthesise.ts DATA STORIES OUT.jsonl");
const workspace = await Workspace.open({ data });
const { catalog } = await workspace.trainedSnapshot();
const texts = await readTexts(workspace.store.db, [...catalog.stories.keys()]);
await workspace.close();

const random = seededRandom(1);
const anyOf = <Item>(items: Item[]) => items[Math.floor(random() * items.length)];
const paragraphs = new Map([...texts].map(([id, { text }]) => [id, text.split("\n\n")]));
const real = shuffled(
  [...catalog.stories.values()].sort((a, b) => compareStories(a.meta, b.meta)),
  random,
);

const file = openSync(out, "w");
for (const [position, story] of real.slice(0, Number(size)).entries()) {
  const { id, title, published, source } = story.meta;
  const candidates: Candidate[] = [];
  for (const candidate of story.collection.mostSimilarFirst(story.vector, LEAST_SIMILARITY, RELATIVES)) {
    if (candidates.push(candidate) === RELATIVES) break;
  }
  const family = [story, ...candidates.map((candidate) => candidate.story)].map(({ meta }) => meta.id);
  for (let number = position; number < Number(size); number += real.length) {
    // As long as the real story, so that lengths are spread as they are in the archive.
    let text = "";
    while (text.length < (texts.get(id)?.text.length ?? 0) - 100)
      text += `${anyOf(paragraphs.get(anyOf(family)) ?? [""])}\n\n`;
    const record = {
      id: `synthetic-${number}`,
      title: `${title} (${number})`,
      text,
      published,
      source: `${source} (synthetic)`,
    };
    writeSync(file, `${JSON.stringify(record)}\n`);
  }
}
closeSync(file);

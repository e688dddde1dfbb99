// Times the built package's `related`, from the request to explained picks, on stories that it has not seen asked for.
// It also times finding all candidates, and leaves the matrix and the queries in a folder for a peer to do the same.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { related } from "../../dist/app/related/related.js";
import { Workspace } from "../../dist/app/runtime/workspace.js";
import { seededRandom, shuffled } from "../../dist/math/random.js";
import { Searcher } from "../../dist/similarity/search.js";

const WARM_UP = 200;
const QUERIES = 300;

const [data, folder, threshold, seed] = process.argv.slice(2);
const workspace = await Workspace.open({ data });
const { catalog } = await workspace.snapshot();
const { index, vocabulary, storyIds } = catalog.collections[0].model;
const positions = shuffled([...storyIds.keys()], seededRandom(Number(seed))).slice(0, WARM_UP + QUERIES);

const times = [];
for (const position of positions) {
  const start = performance.now();
  await related(workspace, storyIds[position]);
  times.push(performance.now() - start);
}
const queries = Int32Array.from(positions.slice(WARM_UP));
const searcher = new Searcher(index, vocabulary);
const searches = positions.map((position) => {
  const start = performance.now();
  const matches = [...searcher.search(catalog.stories.get(storyIds[position]).vector, Number(threshold))].flat();
  return { time: performance.now() - start, stories: matches.map(({ story }) => story) };
});
const searchMilliseconds = searches.slice(WARM_UP).map(({ time }) => time);
const candidates = searches.slice(WARM_UP).map(({ stories }) => stories);

const files = { ...index.bags, idf: vocabulary.inverseFrequencies, queries };
for (const [name, array] of Object.entries(files)) writeFileSync(join(folder, name), array);
console.log(JSON.stringify({ milliseconds: times.slice(WARM_UP), searchMilliseconds, candidates }));
await workspace.close();

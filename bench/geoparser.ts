/** The geoparser's speed against compromise, and its memory: npm run bench:geoparser -- FILE [--main-place] */
import { parseArgs } from "node:util";
import { loadGazetteer } from "../src/geo/gazetteer/gazetteer.ts";
import { findToponyms, geoparse } from "../src/geo/geoparser/geoparse.ts";
import { readJsonLines } from "./geo-records.ts";

const TIMED_WORDS = 300_000;
const WARM_UP_SECONDS = 4;
const MIB = 2 ** 20;

const { values, positionals } = parseArgs({ allowPositionals: true, options: { "main-place": { type: "boolean" } } });
const residentBefore = process.memoryUsage().rss;
const loadStart = performance.now();
const gazetteer = await loadGazetteer();
const loadMs = performance.now() - loadStart;
const loadedMib = (process.memoryUsage().rss - residentBefore) / MIB;
console.log(`The gazetteer loads in ${loadMs.toFixed(0)} ms and takes ${loadedMib.toFixed(0)} MiB.`);

const others = readJsonLines<{ text: string }>(positionals[0], "npm run bench:geoparser -- FILE [--main-place]").map(
  ({ text }) => text,
);
const timed: string[] = [];
for (let words = 0; words < TIMED_WORDS && others.length > timed.length; ) {
  timed.push(others.pop() ?? "");
  words += countWords(timed.slice(-1));
}

const byway = measure((text) => (values["main-place"] ? geoparse : findToponyms)(gazetteer, { text }));
const { default: nlp } = await import("compromise");
const compromise = measure((text) => nlp(text).places().out("offset"));
console.log(`Words for each second of processor time. Both are timed on the same ${countWords(timed)} words.`);
console.table({ byway, compromise });
console.log(`Byway is ${(byway.timed / compromise.timed).toFixed(0)} times as fast.`);

/** Warms up on other stories for a fixed time, as the start of an import does, and then reads the timed ones once. */
function measure(findPlaces: (text: string) => unknown) {
  const start = processorSeconds();
  let seen = 0;
  while (seen < others.length && processorSeconds() - start < WARM_UP_SECONDS) findPlaces(others[seen++]);
  const warm = processorSeconds();
  for (const text of timed) findPlaces(text);
  const end = processorSeconds();
  return {
    "warming up": Math.round(countWords(others.slice(0, seen)) / (warm - start)),
    timed: Math.round(countWords(timed) / (end - warm)),
  };
}

function processorSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

function countWords(texts: string[]): number {
  return texts.reduce((sum, text) => sum + (text.match(/\S+/g)?.length ?? 0), 0);
}

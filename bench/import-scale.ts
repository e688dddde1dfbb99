/**
 * Imports a generated archive, and one ten times its size, with the built command line. Prints time and peak memory.
 * Usage: tsx bench/import-scale.ts [jsonl|wxr|csv|json] [MEGABYTES=1000] [IMPORT OPTIONS...]
 */
import { closeSync, mkdtempSync, openSync, rmSync, writeSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { seededRandom } from "../src/math/random.ts";
import { runByway } from "./suite/processes.ts";

const MOST_MEBIBYTES = 1024;
const MOST_SLOWDOWN = 12;

interface Layout {
  start: string;
  story(id: number, title: string, text: string): string;
  end: string;
}

const json = (id: number, title: string, text: string) =>
  JSON.stringify({ id, title, text, url: `https://news.example/${id}`, published: "2024-03-05T09:30:00Z" });

const LAYOUTS: Record<string, Layout> = {
  jsonl: { start: "", story: (...story) => `${json(...story)}\n`, end: "" },
  json: { start: "[", story: (...story) => `${story[0] > 0 ? ",\n" : ""}${json(...story)}`, end: "]" },
  csv: { start: "id,title,text\n", story: (id, title, text) => `${id},${title},"${text}"\n`, end: "" },
  wxr: {
    start: "<rss><channel><link>https://news.example</link><wp:wxr_version>1.2</wp:wxr_version>\n",
    story: (id, title, text) =>
      `<item><title>${title}</title><link>https://news.example/${id}</link><wp:post_id>${id}</wp:post_id>
<content:encoded><![CDATA[<p>${text.replaceAll("\n\n", "</p><p>")}</p>]]></content:encoded>
<wp:post_date_gmt>2024-03-05 09:30:00</wp:post_date_gmt><wp:status>publish</wp:status><wp:post_type>post</wp:post_type></item>\n`,
    end: "</channel></rss>",
  },
};

/** Stories of 800 words, from a vocabulary of 50,000 whose frequencies follow Zipf's law. */
function writeArchive(path: string, layout: Layout, megabytes: number): number {
  const random = seededRandom(1);
  const syllable = (digit: string) =>
    "bdfgklmnprstv"[Number.parseInt(digit, 36) % 13] + "aeiou"[Number.parseInt(digit, 36) % 5];
  const invented = Array.from({ length: 50_000 }, (_, rank) => [...(rank + 36).toString(36)].map(syllable).join(""));
  const vocabulary = [..."the of and to a in that for is on was with".split(" "), ...invented];
  const times = (count: number, make: () => string) => Array.from({ length: count }, make);
  const words = (count: number) =>
    times(count, () => vocabulary[Math.floor(vocabulary.length ** random()) - 1]).join(" ");
  const paragraph = () => times(4, () => `The ${words(19)}.`).join(" ");

  const file = openSync(path, "w");
  let count = 0;
  for (let bytes = writeSync(file, layout.start); bytes < megabytes * 1e6; count++) {
    bytes += writeSync(file, layout.story(count, words(8), times(10, paragraph).join("\n\n")));
  }
  writeSync(file, layout.end);
  closeSync(file);
  return count;
}

function measure(format: string, megabytes: number, options: string[]) {
  const folder = mkdtempSync(join(tmpdir(), "byway-import-scale-"));
  try {
    const path = join(folder, "archive");
    const stories = writeArchive(path, LAYOUTS[format], megabytes);
    const { seconds, stdout, peakGiB } = runByway(join(folder, "data"), "import", path, ...options);
    if (JSON.parse(stdout).added !== stories) throw new Error(`Not all of ${stories} stories were added: ${stdout}`);
    const mebibytes = Math.round(peakGiB * 1024);
    console.log(`${format}: ${megabytes} MB, ${stories} stories, ${seconds.toFixed(1)} s, peak ${mebibytes} MiB`);
    return { seconds, mebibytes };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const [format = "jsonl", size = "1000", ...options] = process.argv.slice(2);
if (!Object.hasOwn(LAYOUTS, format)) throw new Error(`The formats are ${Object.keys(LAYOUTS).join(", ")}.`);
const small = measure(format, Number(size) / 10, options);
const large = measure(format, Number(size), options);
const slowdown = large.seconds / small.seconds;
console.log(`Ten times the input took ${slowdown.toFixed(1)} times as long.`);
process.exitCode = large.mebibytes <= MOST_MEBIBYTES && slowdown <= MOST_SLOWDOWN ? 0 : 1;

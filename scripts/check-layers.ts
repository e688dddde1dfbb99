// Fails if a module imports from a layer above its own, or if a pure layer imports a way to do I/O.
import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";

/** From the top down. Folders of one layer may import each other. */
const LAYERS = [
  ["cli", "http", "index.ts"],
  ["app"],
  ["store"],
  ["study"],
  ["recommend"],
  ["ingest", "identity", "topics", "similarity", "geo", "phrases"],
  ["text", "wording", "math", "net"],
  ["core"],
];
const PURE = ["study", "recommend", "identity", "text", "wording", "math", "core"];
const IO = /^(node:(fs|net|https?|child_process)|better-sqlite3|pg$|undici)/;
const IMPORT = /(?:\bfrom |\bimport[ (])"([^"]+)"/g;

const folderOf = (path: string) => path.split("/")[0];
const depthOf = (path: string) => LAYERS.findIndex((layer) => layer.includes(folderOf(path)));

function faultsIn(file: string, code: string): string[] {
  if (depthOf(file) < 0) return [`${file} is in no layer`];
  return [...code.matchAll(IMPORT)].flatMap(([, target]) => {
    if (!target.startsWith("."))
      return PURE.includes(folderOf(file)) && IO.test(target) ? `${file} does I/O: ${target}` : [];
    return depthOf(posix.join(posix.dirname(file), target)) < depthOf(file) ? `${file} imports upwards: ${target}` : [];
  });
}

const root = process.argv[2] ?? "src";
const files = readdirSync(root, { recursive: true, encoding: "utf8" }).filter((file) => file.endsWith(".ts"));
const faults = files.flatMap((file) => faultsIn(file.replaceAll("\\", "/"), readFileSync(`${root}/${file}`, "utf8")));
console.log(faults.join("\n") || `The layers hold in ${files.length} files.`);
process.exitCode = faults.length > 0 ? 1 : 0;

// Builds the package into dist/. It is plain JavaScript so that it runs on a fresh clone, where it installs first.
import { execSync } from "node:child_process";
import { existsSync, rmSync } from "node:fs";
import { delimiter } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));
const isPacking = process.env.npm_lifecycle_event === "prepare";
const env = { ...process.env, PATH: `${root}node_modules/.bin${delimiter}${process.env.PATH}` };
// Everything goes to stderr, so that `npm run -s` and `npm pack` print only their own results.
const run = (command) => execSync(command, { cwd: root, env, stdio: ["ignore", 2, 2] });

if (!existsSync(`${root}node_modules/typescript`)) {
  // A global install from git leaves out the development dependencies, and passes its own settings on.
  run("npm ci --include=dev --ignore-scripts --global=false --dry-run=false");
  if (!isPacking) run("npm rebuild better-sqlite3");
}
if (isPacking) rmSync(`${root}dist`, { recursive: true, force: true });
run("tsc");
run("tsx scripts/build-cli.ts");
run("tsx scripts/build-kernels.ts");
run("tsx scripts/build-gazetteer.ts");
run("tsx scripts/build-widget.ts");
run("vite build web --logLevel warn");

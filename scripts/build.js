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

// npm passes its own settings on, such as those of a global install. Only what users run has to fit their Node.js.
const HERE = "--no-save --ignore-scripts --global=false --dry-run=false --engine-strict=false --no-audit --no-fund";
const lacksTools = !existsSync(`${root}node_modules/tsx`);

if (lacksTools) {
  // Unlike `npm ci`, this keeps a better-sqlite3 that is already compiled.
  run(`npm install --include=dev ${HERE}`);
  if (!isPacking) run("npm rebuild better-sqlite3");
}
if (isPacking) rmSync(`${root}dist`, { recursive: true, force: true });
run("tsc");
run("tsx scripts/build-stemmer.ts");
run("tsx scripts/build-cli.ts");
run("tsx scripts/build-kernels.ts");
run("tsx scripts/build-gazetteer.ts");
run("tsx scripts/build-widget.ts");
run("vite build web --logLevel warn");
// npm sets NODE_ENV for `npm ci --omit=dev`, which must not leave the build's tools behind.
if (lacksTools && isPacking && process.env.NODE_ENV === "production") run(`npm prune --omit=dev ${HERE}`);

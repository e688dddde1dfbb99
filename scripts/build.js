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

// npm passes its own settings on, such as those of a global install.
const HERE = "--no-save --ignore-scripts --global=false --dry-run=false --engine-strict=false --no-audit --no-fund";
// Stored models need exactly this version's stems. It runs on Node.js 20 but declares 22, and npm 10 checks that even
// for a development dependency that it omits. So it is not in package.json: it is installed here, and then bundled.
const STEMMER = "multilingual-stemmer@2.1.1";
const lacksTools = !existsSync(`${root}node_modules/tsx`);

if (lacksTools || !existsSync(`${root}node_modules/multilingual-stemmer`)) {
  // Unlike `npm ci`, this keeps a better-sqlite3 that is already compiled.
  run(`npm install ${STEMMER} --include=dev ${HERE}`);
  if (lacksTools && !isPacking) run("npm rebuild better-sqlite3");
}
if (isPacking) rmSync(`${root}dist`, { recursive: true, force: true });
run("tsc");
run("tsx scripts/build-stemmer.ts");
run("tsx scripts/build-cli.ts");
run("tsx scripts/build-kernels.ts");
run("tsx scripts/build-gazetteer.ts");
run("tsx scripts/build-widget.ts");
run("tsx scripts/build-wordpress.ts");
run("vite build web --logLevel warn");
// npm sets NODE_ENV for `npm ci --omit=dev`, which must not leave the build's tools behind.
if (lacksTools && isPacking && process.env.NODE_ENV === "production") run(`npm prune --omit=dev ${HERE}`);

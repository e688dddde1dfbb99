// Bundles the command line into dist/bin, since loading several hundred small modules would be half of a one-off command.
import { chmodSync, cpSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build, type Plugin } from "vite";

/** What every answer loads. Other packages stay where npm can update them. */
const BUNDLED = [
  "commander",
  "env-paths",
  "get-east-asian-width",
  "kysely",
  "lru-cache",
  "multilingual-stemmer",
  "p-limit",
  "stopword",
];

/** The stemmer asks whether its own bytes are a Request or a Response, and Node.js loads all of `fetch` to answer. */
const stemmerWithoutFetch: Plugin = {
  name: "stemmer-without-fetch",
  transform: {
    filter: { id: /multilingual-stemmer/ },
    handler: (code) => code.replace(/typeof (?:Request|Response) === 'function'/g, "false"),
  },
};

/** All that these import goes in one file, and the rest in files that load when they are needed. */
const ALWAYS_LOADED = ["src/cli/program.ts", "src/app/workspace.ts", "src/store/sqlite.ts", "src/app/related.ts"];

const root = fileURLToPath(new URL("..", import.meta.url));
await build({
  root,
  configFile: false,
  publicDir: false,
  logLevel: "warn",
  plugins: [stemmerWithoutFetch],
  ssr: { noExternal: BUNDLED },
  build: {
    ssr: "src/cli/main.ts",
    target: "node20",
    // `packageFile` counts on every file being two folders below the root.
    outDir: "dist/bin",
    license: { fileName: "LICENSES.md" },
    rolldownOptions: {
      checks: { ineffectiveDynamicImport: false },
      output: {
        entryFileNames: "byway.js",
        chunkFileNames: "[name]-[hash].js",
        comments: false,
        codeSplitting: { groups: [{ name: "core", test: (id) => ALWAYS_LOADED.some((path) => id.endsWith(path)) }] },
      },
    },
  },
});
cpSync(`${root}node_modules/multilingual-stemmer/dist/browser/index_bg.wasm`, `${root}dist/bin/browser/index_bg.wasm`);
chmodSync(`${root}dist/bin/byway.js`, 0o755);

// Bundles the command line into dist/bin, since loading several hundred small modules would be half of a one-off command.
import { chmodSync, cpSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build, type Plugin } from "vite";

const root = fileURLToPath(new URL("..", import.meta.url));
const { dependencies } = JSON.parse(readFileSync(`${root}package.json`, "utf8"));

/** What every answer loads, with all that it depends on. Other packages stay where npm can update them. */
const BUNDLED = [
  "@formatjs/icu-messageformat-parser",
  "commander",
  "env-paths",
  "get-east-asian-width",
  "intl-messageformat",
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

/** Each of these files holds its modules and all that they import. The rest is in files that load when needed. */
const FILES = {
  commands: ["src/cli/program.ts"],
  answers: ["src/app/workspace.ts", "src/store/sqlite.ts", "src/app/related.ts"],
};
const groups = Object.entries(FILES).map(([name, paths]) => ({
  name,
  test: (id: string) => paths.some((path) => id.endsWith(path)),
}));

await build({
  root,
  configFile: false,
  publicDir: false,
  logLevel: "warn",
  plugins: [stemmerWithoutFetch],
  ssr: { noExternal: true, external: Object.keys(dependencies).filter((name) => !BUNDLED.includes(name)) },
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
        codeSplitting: { groups },
      },
    },
  },
});
cpSync(`${root}node_modules/multilingual-stemmer/dist/browser/index_bg.wasm`, `${root}dist/bin/browser/index_bg.wasm`);
chmodSync(`${root}dist/bin/byway.js`, 0o755);

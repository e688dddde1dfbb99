// Bundles the command line into dist/bin, since loading several hundred small modules would be half of a one-off command.
import { chmodSync, existsSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build } from "vite";
import { START_UP_PLUGINS } from "./start-up-plugins.ts";
import { stemmerPlugin } from "./stemmer-plugin.ts";

const root = fileURLToPath(new URL("..", import.meta.url));
const { dependencies } = JSON.parse(readFileSync(`${root}package.json`, "utf8"));

/** The dependencies that `byway related` loads. The others stay outside the bundle, where npm can update them. */
const BUNDLED = [
  "@formatjs/icu-messageformat-parser",
  "commander",
  "env-paths",
  "get-east-asian-width",
  "intl-messageformat",
  "kysely",
  "lru-cache",
  "p-limit",
  "stopword",
];

/** Output files, each with these modules and all that they import. Other modules load when they are needed. */
const FILES = {
  commands: ["src/cli/program.ts"],
  answers: ["src/app/runtime/workspace.ts", "src/store/sqlite.ts", "src/app/related/related.ts"],
};
for (const path of Object.values(FILES).flat()) {
  if (!existsSync(root + path)) throw new Error(`${path} has moved. Correct FILES.`);
}
const groups = Object.entries(FILES).map(([name, paths]) => ({
  name,
  test: (id: string) => paths.some((path) => id.endsWith(path)),
}));

await build({
  root,
  configFile: false,
  publicDir: false,
  logLevel: "warn",
  plugins: [stemmerPlugin, ...START_UP_PLUGINS],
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
chmodSync(`${root}dist/bin/byway.js`, 0o755);

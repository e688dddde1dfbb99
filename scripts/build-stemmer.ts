// Replaces tsc's dist/text/stemmer.js with a bundle that holds the stemmer, so that users need not install it.
// build.js says why it is not a dependency.
import { fileURLToPath } from "node:url";
import { build } from "vite";
import { stemmerPlugin } from "./stemmer-plugin.ts";

await build({
  root: fileURLToPath(new URL("..", import.meta.url)),
  configFile: false,
  publicDir: false,
  logLevel: "warn",
  plugins: [stemmerPlugin],
  ssr: { noExternal: true },
  build: {
    ssr: "src/text/stemmer.ts",
    target: "node20",
    outDir: "dist/text",
    emptyOutDir: false,
    license: { fileName: "LICENSES.md" },
  },
});

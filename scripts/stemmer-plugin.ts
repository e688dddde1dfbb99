import { readFileSync } from "node:fs";
import type { Plugin } from "vite";

const WASM = "browser/index_bg.wasm";

/** What a bundle needs to hold `multilingual-stemmer`. */
export const stemmerPlugin: Plugin = {
  name: "stemmer",
  // The stemmer asks whether its own bytes are a Request or a Response, and Node.js loads all of `fetch` to answer.
  transform: {
    filter: { id: /multilingual-stemmer/ },
    handler: (code) => code.replace(/typeof (?:Request|Response) === 'function'/g, "false"),
  },
  // It reads its WebAssembly from this path beside the bundle.
  generateBundle() {
    const source = readFileSync(new URL(WASM, import.meta.resolve("multilingual-stemmer")));
    this.emitFile({ type: "asset", fileName: WASM, source });
  },
};

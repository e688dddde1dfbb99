import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import type { Plugin } from "vite";

const WASM = "browser/index_bg.wasm";
/** The lock file does not cover the stemmer, and other stems would not match stored models. */
const SHA256 = "fb54455ddf1124067f8e845af6075f74cdf8bb2cb52606de7993cac87ef114ce";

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
    if (createHash("sha256").update(source).digest("hex") !== SHA256) this.error("This is not the pinned stemmer.");
    this.emitFile({ type: "asset", fileName: WASM, source });
  },
};

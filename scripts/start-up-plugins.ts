// Changes to the command line's bundle that make it quicker to load, and alter nothing else.
import * as stopWordLists from "stopword";
import type { Plugin } from "vite";

/** The lists of 60 languages are 15,000 lines to compile, and JSON is far quicker to read. */
const stopWordsAsJson: Plugin = {
  name: "stop-words-as-json",
  transform: {
    filter: { id: /node_modules\/stopword\/src\/stopword\.js$/ },
    handler: () =>
      Object.entries(stopWordLists)
        .filter(([, list]) => Array.isArray(list))
        .map(([code, list]) => `export const ${code} = JSON.parse(${JSON.stringify(JSON.stringify(list))});`)
        .join("\n"),
  },
};

/** One character beyond ASCII makes Node.js decode a whole file, and hold it in two bytes a character. */
const asciiOnly: Plugin = {
  name: "ascii-only",
  generateBundle(_, bundle) {
    const escaped = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
    for (const file of Object.values(bundle))
      if (file.type === "chunk") file.code = file.code.replace(/[\u0080-\uffff]/g, escaped);
  },
};

const REQUIRED = "\0required:";

/** `import` runs every getter of a built-in module, and scans a CommonJS package with a parser that it must first compile. */
const requireExternals: Plugin = {
  name: "require-externals",
  enforce: "pre",
  resolveId: {
    filter: { id: /^(?:node:|better-sqlite3$)/ },
    handler(id, importer, { kind }) {
      if (importer?.startsWith(REQUIRED)) return { id, external: true };
      // The bundle gets its `require` from node:module.
      return kind === "import-statement" && id !== "node:module" ? `${REQUIRED}${id}.cjs` : null;
    },
  },
  load: {
    filter: { id: /^\0required:/ },
    handler: (id) => `module.exports = require("${id.slice(REQUIRED.length, -".cjs".length)}");`,
  },
};

export const START_UP_PLUGINS = [stopWordsAsJson, requireExternals, asciiOnly];

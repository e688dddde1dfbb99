/** Builds the gazetteer's file, unless it was built from these very scripts and packages. */
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { packageFile } from "../src/core/package.ts";
import { encodeColumns, GAZETTEER_FILE } from "../src/geo/gazetteer/columns.ts";
import { credits, SOURCE_PACKAGES } from "./gazetteer/sources.ts";

const inputs = [
  ...readdirSync(packageFile("scripts/gazetteer")).map((file) => `scripts/gazetteer/${file}`),
  ...["alphabets", "columns", "geonames-row", "name-key", "place-entry", "towns"].map(
    (module) => `src/geo/gazetteer/${module}.ts`,
  ),
  ...SOURCE_PACKAGES.map((name) => `node_modules/${name}/package.json`),
  "src/core/place.ts",
];
const stamp = inputs
  .reduce((hash, file) => hash.update(readFileSync(packageFile(file))), createHash("sha256"))
  .digest();
const target = packageFile(GAZETTEER_FILE);

// The hash of the inputs is stored as the last bytes of the file.
if (!existsSync(target) || !readFileSync(target).subarray(-stamp.length).equals(stamp)) {
  const { assemble } = await import("./gazetteer/assemble.ts");
  const bytes = Buffer.concat([encodeColumns(assemble()), stamp]);
  const partial = packageFile(`${GAZETTEER_FILE}.${process.pid}`);
  mkdirSync(new URL(".", target), { recursive: true });
  writeFileSync(packageFile("dist/gazetteer-credits.txt"), credits());
  writeFileSync(partial, bytes);
  renameSync(partial, target);
  console.error(`Built ${GAZETTEER_FILE} (${(bytes.length / 2 ** 20).toFixed(1)} MiB).`);
}

// Packs the WordPress plugin as dist/byway-wordpress.zip, for Plugins → Add New → Upload.
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { sep } from "node:path";
import { zipSync } from "fflate";

const ZIP = "dist/byway-wordpress.zip";

const files = readdirSync("wordpress", { recursive: true, encoding: "utf8" })
  .filter((path) => statSync(`wordpress/${path}`).isFile())
  .sort()
  .map((path) => [`byway/${path.replaceAll(sep, "/")}`, readFileSync(`wordpress/${path}`)]);

mkdirSync("dist", { recursive: true });
// With a fixed date, the same source gives the same bytes.
const zip = zipSync(
  { ...Object.fromEntries(files), "byway/LICENSE": readFileSync("LICENSE") },
  { mtime: "2020-01-01T12:00" },
);
writeFileSync(ZIP, zip);
console.log(`The WordPress plugin is in ${ZIP}`);

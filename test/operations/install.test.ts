import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import semver from "semver";
import { expect, test } from "vitest";
import { packageFile } from "../../src/core/package.ts";
import { scratch } from "../support/byway.ts";

// The npm that comes with Node.js 20 checks development dependencies too, even with --omit=dev.
test("every locked package accepts the oldest Node.js that Byway does", () => {
  const { packages } = JSON.parse(readFileSync(packageFile("package-lock.json"), "utf8"));
  const oldest = semver.minVersion(packages[""].engines.node);
  const refusing = Object.entries(packages).filter(
    ([, { dev, optional, engines }]) => !(dev && optional) && !semver.satisfies(oldest, engines?.node ?? "*"),
  );
  expect(refusing.map(([path]) => path)).toEqual([]);
});

test("the built library stems words with no package installed, and carries the stemmer's licence", () => {
  const folder = scratch();
  cpSync(packageFile("dist/text"), folder, { recursive: true });
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  const script = 'import("./stemmer.js").then(({ stemmerFor }) => console.log(stemmerFor("en")("running")))';
  expect(execFileSync(process.execPath, ["-e", script], { cwd: folder, encoding: "utf8" })).toBe("run\n");
  expect(readFileSync(join(folder, "LICENSES.md"), "utf8")).toContain("multilingual-stemmer");
});

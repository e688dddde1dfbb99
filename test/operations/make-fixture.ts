// Stores a small database and its backup in today's format, with what they hold, for later releases to open.
// Usage: tsx test/operations/make-fixture.ts
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { backUp } from "../../src/app/backup/backup.ts";
import { Workspace } from "../../src/app/runtime/workspace.ts";
import { FORMAT } from "../../src/store/migrations/migrate.ts";
import { clock, furnish, holdings } from "./newsroom.ts";

const folder = fileURLToPath(new URL(`fixtures/format-${FORMAT}`, import.meta.url));
if (existsSync(folder))
  throw new Error(`${folder} exists. Delete it first, but only if that format was never released.`);
mkdirSync(folder, { recursive: true });

const data = mkdtempSync(join(tmpdir(), "byway-fixture-"));
const workspace = await Workspace.open({ data, clock });
await furnish(workspace, data);
await backUp(workspace, join(folder, "backup.byway.gz"));
writeFileSync(join(folder, "holdings.json.gz"), gzipSync(JSON.stringify(await holdings(workspace))));
await workspace.close();
writeFileSync(join(folder, "byway.db.gz"), gzipSync(readFileSync(join(data, "byway.db"))));
rmSync(data, { recursive: true });

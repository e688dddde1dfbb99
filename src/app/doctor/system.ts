import { existsSync } from "node:fs";
import { statfs } from "node:fs/promises";
import { counted } from "../../core/count.ts";
import { packageFile } from "../../core/package.ts";
import { DAY_MS } from "../../core/time.ts";
import { VERSION } from "../../net/version.ts";
import { FORMAT } from "../../store/migrations/migrate.ts";
import { hasQueue, listJobs } from "../../store/postgres/jobs.ts";
import { listFeeds } from "../feeds/feeds.ts";
import { hasWorkers } from "../jobs/presence.ts";
import type { Workspace } from "../runtime/workspace.ts";
import { found, inMebibytes, type Observation, ok } from "./finding.ts";

const BUILT_FILES = [
  "dist/gazetteer.bin",
  "dist/lda.wasm",
  "dist/search.wasm",
  "dist/widget.js",
  "dist/web/index.html",
];
const LEAST_FREE_BYTES = 100 * 2 ** 20;
const OVERDUE_MS = DAY_MS;

export function checkInstall(): Observation {
  const missing = BUILT_FILES.filter((file) => !existsSync(packageFile(file)));
  const versions = `Byway ${VERSION} on Node.js ${process.versions.node} (${process.platform} ${process.arch})`;
  if (missing.length === 0) return ok(`${versions}.`);
  const action = "Install it again, or in a clone run `npm run build`.";
  return found("problem", `${versions} lacks ${counted(missing.length, "file")}.`, action, missing);
}

export async function* checkDatabase({ store: { engine }, location }: Workspace): AsyncGenerator<Observation> {
  const { version, bytes, damage, unsafeSettings } = await engine.inspect();
  const summary = `${version}, format ${FORMAT}, ${inMebibytes(bytes)} in ${engine.name}`;
  const mend = "Stop Byway, move its folder aside, and run `byway restore FILE` or import again.";
  yield damage.length === 0 ? ok(`${summary}.`) : found("problem", `${summary}, is damaged.`, mend, damage);
  for (const setting of unsafeSettings) {
    const risk = `With ${setting} off, a power cut can lose changes that were acknowledged.`;
    yield found("note", risk, `Set ${setting} = on in postgresql.conf.`);
  }
  if (engine.kind !== "sqlite") return;
  const { bavail, bsize } = await statfs(location.data);
  if (bavail * bsize < Math.max(LEAST_FREE_BYTES, bytes)) {
    const action = "Free some space: a training or a restore can need as much again as the database has.";
    yield found("warning", `Its disk has only ${inMebibytes(bavail * bsize)} free.`, action);
  }
}

export async function* checkWorkers(workspace: Workspace): AsyncGenerator<Observation> {
  const { db, engine } = workspace.store;
  const jobs = engine.kind === "postgres" && (await hasQueue(db)) ? await listJobs(db) : [];
  const failed = jobs.filter(({ hasFailed }) => hasFailed).map(({ task, error }) => `${task}: ${error ?? "cut short"}`);
  const open = jobs.length - failed.length;
  if (await hasWorkers(workspace)) yield ok(`At work${open > 0 ? `, with ${counted(open, "job")} to do` : ""}.`);
  else if (open === 0) yield ok("None is running, so `byway serve` polls and retrains by itself.");
  else yield found("warning", `None is running, with ${counted(open, "job")} to do.`, "Start `byway worker`.");
  if (failed.length > 0) {
    const action = "Mend the cause. A worker takes the work up again within 15 minutes.";
    yield found("warning", `${counted(failed.length, "job")} ran out of attempts.`, action, failed);
  }
}

export async function* checkFeeds(workspace: Workspace): AsyncGenerator<Observation> {
  const feeds = await listFeeds(workspace);
  const now = workspace.clock().getTime();
  const troubles = [
    {
      level: "warning",
      state: "Failing",
      feeds: feeds.filter(({ health }) => health === "failing"),
      action: "Try one with `byway feeds poll FEED`, and if it has moved, add its new address.",
    },
    {
      level: "warning",
      state: "Read only in part, or with a gap",
      feeds: feeds.filter(({ health, gap }) => health === "incomplete" || gap !== null),
      action: "See `byway feeds list`, and import the site's address to get what is missing.",
    },
    {
      level: "warning",
      state: "Gone, and no longer polled",
      feeds: feeds.filter(({ health }) => health === "gone"),
      action: "Remove each with `byway feeds remove FEED`.",
    },
    {
      level: "warning",
      state: "Due for over a day",
      feeds: feeds.filter(({ nextPoll }) => nextPoll !== null && now - Date.parse(nextPoll) > OVERDUE_MS),
      action: "Keep `byway serve` or `byway worker` running, or run `byway feeds poll` on a timer.",
    },
    {
      level: "note",
      state: "With no new story for 90 days",
      feeds: feeds.filter(({ health }) => health === "quiet"),
      action: "See whether the site has a newer feed.",
    },
  ] as const;
  if (troubles.every(({ feeds }) => feeds.length === 0)) yield ok(`${counted(feeds.length, "feed")}, none in trouble.`);
  for (const { level, state, feeds: some, action } of troubles.filter(({ feeds }) => feeds.length > 0)) {
    const examples = some.map(({ url, error }) => (error ? `${url}: ${error}` : url));
    yield found(level, `${state}: ${some.length} of ${counted(feeds.length, "feed")}.`, action, examples);
  }
}

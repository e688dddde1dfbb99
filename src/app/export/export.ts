import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { counted } from "../../core/count.ts";
import { BywayError, messageOf } from "../../core/errors.ts";
import { packageFile } from "../../core/package.ts";
import type { Listener } from "../../core/progress.ts";
import { compareText } from "../../math/sorted.ts";
import { groupBy } from "../../math/tally.ts";
import { nearby } from "../places/nearby.ts";
import { type RelatedOptions, type RelatedPick, relatedForAll, toRequest } from "../related/related.ts";
import type { Workspace } from "../runtime/workspace.ts";
import { ExportFolder } from "./folder.ts";
import { DATA_FILE, namesFile, nearbyFile, relatedFile, WIDGET_FILE } from "./layout.ts";
import { nameStories } from "./names.ts";

export interface ExportOptions extends RelatedOptions, Listener {
  /** Places to write picks for, spelled as the pages' `<byway-nearby place>` spells them. */
  place?: string[];
}

export interface ExportReport {
  folder: string;
  stories: number;
  files: number;
  /** Files of the export before this one that are no longer wanted. */
  removed: number;
}

/** Writes picks for every public story, for the widget and for templates, in place of the folder's last export. */
export async function exportPicks(workspace: Workspace, path: string, options: ExportOptions = {}) {
  if (path.trim() === "") throw new BywayError("usage", "Name the folder to export into.");
  toRequest(options);
  (await workspace.trainedSnapshot()).wordings.choose(options.locale);
  try {
    return await fillFolder(workspace, resolve(path), options);
  } catch (cause) {
    if (!(cause instanceof Error && "syscall" in cause)) throw cause;
    throw new BywayError("unavailable", `Cannot export into ${path}: ${messageOf(cause)}. Check the folder.`, {
      cause,
    });
  }
}

async function fillFolder(workspace: Workspace, root: string, options: ExportOptions): Promise<ExportReport> {
  const { limit, maxAge, source, category, excludeCategory, locale } = options;
  const forPlaces = { limit, maxAge, source, category, excludeCategory, locale };
  const folder = new ExportFolder(root);
  try {
    folder.write(WIDGET_FILE, readFileSync(packageFile("dist/widget.js"), "utf8"));
    for (const [file, [place]] of groupBy(options.place ?? [], nearbyFile)) {
      folder.write(file, toJson(await nearby(workspace, place, forPlaces)));
    }
    const stories = await writeRelated(workspace, folder, options);
    return { folder: root, stories, ...folder.publish() };
  } finally {
    folder.discard();
  }
}

async function writeRelated(workspace: Workspace, folder: ExportFolder, options: ExportOptions): Promise<number> {
  const { ids, templateKeys } = nameStories(await workspace.trainedSnapshot());
  const written = new Set<string>();
  let unlinked = 0;
  folder.write(DATA_FILE, "{");
  for await (const answer of relatedForAll(workspace, options)) {
    const { id, url } = answer.story;
    const entry = `${toJson(templateKeys.get(id) ?? id)}: ${toJson(answer.items.map(forTemplates))}`;
    folder.write(DATA_FILE, `${written.size === 0 ? "" : ","}\n${entry}`);
    folder.write(relatedFile(id), toJson(answer));
    written.add(id);
    if (url === null) unlinked++;
    options.onProgress?.({ step: "Exporting", done: written.size, total: templateKeys.size });
  }
  folder.write(DATA_FILE, "\n}\n");

  const names = [...ids].filter(([, id]) => written.has(id)).sort(([first], [second]) => compareText(first, second));
  for (const [file, entries] of groupBy(names, ([key]) => namesFile(key))) folder.write(file, toJson(entries));
  if (unlinked > 0) {
    options.onWarning?.(`No pick can link to ${counted(unlinked, "story")} with no URL. Import with --base-url.`);
  }
  return written.size;
}

function forTemplates({ id, source, title, url, published, excerpt, image, why, reason }: RelatedPick) {
  return { id, source, title, url, published, excerpt, image, why, reason };
}

/** Safe to inline in a script element, and free of the characters that Jekyll's YAML parser refuses in a data file. */
function toJson(value: unknown): string {
  const toEscape = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(value).replace(/[<>&\u007f-\u009f\u2028\u2029\ufffe\uffff]/g, toEscape);
}

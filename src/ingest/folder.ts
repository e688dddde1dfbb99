import { readdir } from "node:fs/promises";
import { basename, dirname, join, relative, sep } from "node:path";
import type { ReadOptions } from "../core/record.ts";
import type { Member } from "./decoded-file.ts";
import { fileBytes } from "./streams.ts";

/** Many sites have a folder of this name, so it cannot name a source. */
const COMMON_NAME = /^_?(content|posts?|blog|news|articles|stories|pages|src|docs|public|site|dist)$/i;

export function folderName(path: string): string {
  return COMMON_NAME.test(basename(path)) && dirname(path) !== dirname(dirname(path))
    ? folderName(dirname(path))
    : basename(path);
}

export async function* folderMembers(folder: string, options: ReadOptions): AsyncGenerator<Member> {
  for await (const path of filesIn(folder)) yield { name: nameIn(folder, path), bytes: fileBytes(path), options };
}

/** In name order. Links to folders are not followed, since they can loop. */
export async function* filesIn(folder: string): AsyncGenerator<string> {
  const entries = await readdir(folder, { withFileTypes: true });
  for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
    const path = join(folder, entry.name);
    if (entry.name.startsWith(".") || entry.name === "node_modules") continue;
    if (entry.isDirectory()) yield* filesIn(path);
    else if (entry.isFile() || entry.isSymbolicLink()) yield path;
  }
}

export function nameIn(root: string, path: string): string {
  return relative(root, path).split(sep).join("/").normalize("NFC");
}

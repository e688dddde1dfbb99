import { stat } from "node:fs/promises";
import { basename, resolve } from "node:path";
import { BywayError } from "../core/errors.ts";
import type { Input, ReadOptions } from "../core/record.ts";
import { findBuiltSite } from "./built/locate.ts";
import { folderMembers, folderName } from "./folder.ts";
import { inputOf } from "./input.ts";
import { readBytes, readMembers } from "./members.ts";
import { refusePartOfExport } from "./platform-exports.ts";
import { fileSource, sectionName } from "./source.ts";
import { type Bytes, fileBytes } from "./streams.ts";

interface StreamInfo {
  label: string;
  fallbackSource: string;
  url?: string;
  contentType?: string;
}

/** Opens a file, a folder, or "-" for standard input. Nothing is read until the entries are. */
export async function openPath(path: string, options: ReadOptions): Promise<Input> {
  if (path === "-") return openStream(process.stdin, { label: "standard input", fallbackSource: "stdin" }, options);
  const stats = await stat(path).catch((error: NodeJS.ErrnoException) => {
    const cause = error.code === "ENOENT" ? "there is no such file or folder" : error.message;
    throw new BywayError("bad-input", `Cannot read ${path}: ${cause}. Check the path.`, { cause: error });
  });
  const absolute = resolve(path);
  await refusePartOfExport(absolute);
  const site = await findBuiltSite(absolute);
  if (site) return (await import("./built/read.ts")).openBuiltSite(site, path, options);
  if (stats.isDirectory()) {
    const origin = { label: path, fallbackSource: sectionName(options.baseUrl) ?? folderName(absolute) };
    return inputOf(readMembers(folderMembers(absolute, options)), origin, options);
  }
  return openStream(fileBytes(path), { label: path, fallbackSource: fileSource(basename(path)) }, options);
}

/** Opens an upload or a fetched body. */
export function openStream(bytes: Bytes, origin: StreamInfo, options: ReadOptions): Input {
  const { label, url, contentType } = origin;
  return inputOf(readBytes(bytes, { name: basename(label), url, contentType }, options), origin, options);
}

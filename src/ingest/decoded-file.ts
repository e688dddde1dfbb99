import type { ReadOptions } from "../core/record.ts";
import type { RawEntry } from "./raw-record.ts";
import type { Bytes } from "./streams.ts";

/** Where a file or body comes from. */
export interface FileInfo {
  /** Its name, or its path within a folder or archive. */
  name: string;
  /** Its address, if it was fetched. */
  url?: string;
  contentType?: string;
  /** One of the files of a folder or archive. */
  isMember?: boolean;
}

/** A file of a folder or archive. */
export interface Member {
  name: string;
  bytes: Bytes;
  options: ReadOptions;
}

/** One decoded file or body, as a format's reader gets it. */
export interface DecodedFile extends FileInfo {
  /** Its start, which `text` also yields. */
  head: string;
  text: AsyncIterable<string>;
}

/** How much of its source a document holds: all of it, one story, or a part such as a feed's latest items. */
export type Extent = "archive" | "story" | "part";

export type Reader = (document: DecodedFile, options: ReadOptions) => AsyncGenerator<RawEntry, Extent>;

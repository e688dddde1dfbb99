import { buffer } from "node:stream/consumers";
import robotsParser from "robots-parser";
import { FetchError } from "./failure.ts";

/** The name that robots.txt knows us by. */
export const AGENT = "Byway";

/** RFC 9309 asks a crawler to read at least this much. */
const ROBOTS_BYTES = 512 * 1024;

// The package's types declare a default export, where its code assigns `module.exports`.
const parse = robotsParser as unknown as typeof robotsParser.default;

export type Robots = ReturnType<typeof parse>;

export class Disallowed extends FetchError {
  constructor(url: string) {
    super(url, "the site's robots.txt disallows it.");
  }
}

/** A missing robots.txt allows everything, and one that the server fails to give allows nothing (RFC 9309, 2.3.1). */
export async function readRobots(url: string, body: Promise<AsyncIterable<Uint8Array>>): Promise<Robots> {
  try {
    return parse(url, new TextDecoder().decode((await buffer(await body)).subarray(0, ROBOTS_BYTES)));
  } catch (error) {
    if (error instanceof FetchError && error.status && !error.isTemporary) return parse(url, "");
    throw error;
  }
}

import { createReadStream } from "node:fs";
import { pipeline } from "node:stream";
import { createGunzip } from "node:zlib";
import { BywayError } from "../core/errors.ts";
import { LIMITS, tooLarge } from "./limits.ts";

const CHUNK_BYTES = 256 * 1024;

export type Bytes = AsyncIterable<Uint8Array>;

/** Reads chunks until `enough` says so, and returns them with a stream that starts over from the first. */
export async function peek<Chunk extends { length: number }>(
  stream: AsyncIterable<Chunk>,
  enough: (length: number, latest: Chunk) => boolean,
): Promise<[Chunk[], AsyncIterable<Chunk>]> {
  const iterator = stream[Symbol.asyncIterator]();
  const seen: Chunk[] = [];
  let length = 0;
  for (let next = await iterator.next(); !next.done; next = await iterator.next()) {
    seen.push(next.value);
    length += next.value.length;
    if (enough(length, next.value)) break;
  }
  async function* replay(): AsyncGenerator<Chunk> {
    yield* seen;
    yield* { [Symbol.asyncIterator]: () => iterator };
  }
  return [seen, replay()];
}

export async function peekBytes(bytes: Bytes, count: number): Promise<[Buffer, Bytes]> {
  const [chunks, all] = await peek(bytes, (length) => length >= count);
  return [Buffer.concat(chunks), all];
}

/** The file is opened when it is first read. */
export async function* fileBytes(path: string): AsyncGenerator<Uint8Array> {
  yield* createReadStream(path, { highWaterMark: CHUNK_BYTES });
}

export async function gunzipped(bytes: Bytes): Promise<Bytes> {
  const [head, all] = await peekBytes(bytes, 2);
  return head[0] === 0x1f && head[1] === 0x8b ? gunzip(all) : all;
}

async function* gunzip(bytes: Bytes): AsyncGenerator<Uint8Array> {
  const stream = createGunzip({ chunkSize: CHUNK_BYTES });
  // A failure reaches the loop below through the stream.
  pipeline(bytes, stream, () => {});
  let size = 0;
  for await (const chunk of stream) {
    size += chunk.length;
    if (size > LIMITS.feed && size > stream.bytesWritten * LIMITS.expansion) {
      throw new BywayError("bad-input", `The gzip data grows past the limit of ${LIMITS.expansion} times its size.`);
    }
    yield chunk;
  }
}

export function isGzipError(error: unknown): error is Error {
  return error instanceof Error && "code" in error && String(error.code).startsWith("Z_");
}

export async function wholeText(text: AsyncIterable<string>, what: string, limit: number): Promise<string> {
  let whole = "";
  for await (const chunk of text) {
    whole += chunk;
    if (whole.length > limit) throw tooLarge(what, limit);
  }
  return whole;
}

/** The same text with every line ending as a line feed. */
export async function* unixLines(text: AsyncIterable<string>): AsyncGenerator<string> {
  let afterReturn = false;
  for await (const chunk of text) {
    if (chunk === "") continue;
    const rest: string = afterReturn && chunk.startsWith("\n") ? chunk.slice(1) : chunk;
    afterReturn = rest.endsWith("\r");
    yield rest.includes("\r") ? rest.replace(/\r\n?/g, "\n") : rest;
  }
}

/** Each line with its number. */
export async function* linesOf(text: AsyncIterable<string>): AsyncGenerator<[line: string, number: number]> {
  let number = 0;
  let open = "";
  for await (const chunk of text) {
    const lines = chunk.split("\n");
    lines[0] = open + lines[0];
    if (lines[0].length > LIMITS.record) throw tooLarge(`Line ${number + 1}`, LIMITS.record);
    open = lines.pop() ?? "";
    for (const line of lines) yield [line, ++number];
  }
  yield [open, number + 1];
}

export function countOf(text: string, character: string): number {
  let count = 0;
  for (let at = text.indexOf(character); at !== -1; at = text.indexOf(character, at + 1)) count++;
  return count;
}

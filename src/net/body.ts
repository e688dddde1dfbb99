import type { IncomingMessage } from "node:http";
import { pipeline, type Readable, type Transform } from "node:stream";
import { createBrotliDecompress, createUnzip } from "node:zlib";
import { FetchError, networkFailure } from "./failure.ts";
import { MEGABYTE, type NetLimits } from "./limits.ts";
import { silence } from "./request.ts";

const DECOMPRESSORS = new Map<string, () => Transform>([
  ["gzip", createUnzip],
  ["x-gzip", createUnzip],
  ["deflate", createUnzip],
  ["br", createBrotliDecompress],
]);

interface BodyOptions {
  url: string;
  maxBytes: number;
  limits: NetLimits;
  signal?: AbortSignal;
}

/** The decompressed body, within the limits on size and time. Only time spent waiting for the server counts. */
export async function* readBody(response: IncomingMessage, reading: BodyOptions): AsyncGenerator<Uint8Array> {
  const { url, limits, signal } = reading;
  const { socket, headers } = response;
  // A 304 has no body, and may repeat the headers of the one that it stands for.
  if (response.statusCode === 304) return void response.destroy();
  const decompressor = DECOMPRESSORS.get(headers["content-encoding"]?.toLowerCase() ?? "")?.();
  // A failure reaches the loop below through the stream.
  const body: Readable = decompressor ? pipeline(response, decompressor, () => {}) : response;
  const chunks = body[Symbol.asyncIterator]();
  let [size, waitedMs] = [0, 0];
  try {
    checkSize(Number(headers["content-length"] ?? 0), Number.POSITIVE_INFINITY, reading);
    for (;;) {
      const allowedMs = 2 * limits.silenceMs + (1000 * size) / limits.slowestBytesPerSecond - waitedMs;
      if (allowedMs <= 0) throw silence(url, limits);
      const start = performance.now();
      const timer = setTimeout(() => body.destroy(silence(url, limits)), Math.min(allowedMs, limits.silenceMs));
      const { done, value } = await chunks.next().finally(() => clearTimeout(timer));
      if (done) return;
      waitedMs += performance.now() - start;
      size += value.length;
      checkSize(size, socket.bytesRead, reading);
      yield value;
    }
  } catch (error) {
    throw signal?.aborted ? signal.reason : networkFailure(url, error);
  } finally {
    body.destroy();
    response.destroy();
  }
}

function checkSize(size: number, compressedSize: number, { url, maxBytes, limits }: BodyOptions): void {
  if (size > maxBytes) throw new FetchError(url, `it is past the size limit of ${maxBytes / MEGABYTE} MB.`);
  if (size > limits.documentBytes && size > compressedSize * limits.expansion) {
    throw new FetchError(url, `it grows past the limit of ${limits.expansion} times its compressed size.`);
  }
}

import { unanswered } from "../core/errors.ts";
import type { ReadOptions } from "../core/record.ts";
import { type Decoded, damageIn, decode, wrongEncoding } from "./decode.ts";
import type { Extent, FileInfo } from "./decoded-file.ts";
import { formatOf } from "./formats.ts";
import { LIMITS, tooLarge } from "./limits.ts";
import type { RawEntry } from "./raw-record.ts";
import { type Bytes, countOf, peek, unixLines } from "./streams.ts";

const HEAD_LENGTH = 64 * 1024;

/** Decodes one file or body, tells its format by its start, and hands it to that format's reader. */
export async function* readDocument(
  bytes: Bytes,
  fileInfo: FileInfo,
  options: ReadOptions,
): AsyncGenerator<RawEntry, Extent> {
  const decoded = await decode(bytes, { encoding: options.encoding, contentType: fileInfo.contentType });
  const [head, text] = await peekHead(unixLines(decoded.text));
  if (head.trim() === "") {
    if (head.length > LIMITS.record) throw tooLarge("The blank space at its start", LIMITS.record);
    yield { kind: "warning", message: "It is empty." };
    return "part";
  }
  refuseBinary(head);
  const format = formatOf(head, fileInfo);
  if (!format.lenient) refuseWrongEncoding(head, decoded);

  const read = await format.load();
  const extent = yield* read({ ...fileInfo, head, text }, options);
  const damage = damageIn(decoded);
  if (damage) yield { kind: "warning", message: damage };
  return extent;
}

/** Enough to tell formats apart. JSON Lines shows itself only on its second line, however long the first is. */
async function peekHead(text: AsyncIterable<string>): Promise<[string, AsyncIterable<string>]> {
  let lines = 0;
  const [chunks, all] = await peek(text, (length, chunk) => {
    if (chunk.trim()) lines += countOf(chunk, "\n");
    return length > (lines > 1 ? HEAD_LENGTH : LIMITS.record);
  });
  return [chunks.join(""), all];
}

function refuseBinary(head: string): void {
  const start = head.slice(0, 1000);
  if (start.startsWith("%PDF") || countOf(start, "\0") > Math.max(2, start.length / 100)) {
    const text = "This is not text, unless it is UTF-16 with no byte-order mark.";
    const choices = [{ label: "Read it as UTF-16", value: "utf-16le" }];
    throw unanswered({ option: "encoding", text, choices }, "If so, pass --encoding utf-16le.");
  }
}

/** A stray byte is replaced. Where most accented letters fail, importing would store a garbled archive. */
function refuseWrongEncoding(head: string, decoded: Decoded): void {
  if (decoded.invalid < 2) return;
  const valid = head.replace(/[\p{ASCII}\uFFFD]+/gu, "").length;
  if (decoded.invalid > valid) throw wrongEncoding(decoded);
}

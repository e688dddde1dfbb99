// A backup is gzipped JSON Lines: a header, pages of rows, and last the SHA-256 of all the lines before it.
import { createHash } from "node:crypto";
import { BywayError, messageOf } from "../../core/errors.ts";
import { type Bytes, fileBytes, gunzipped, peekBytes } from "../../ingest/streams.ts";
import { type Row, TABLE_NAMES, type TableName } from "../../store/dump.ts";
import { checkFormat } from "../../store/migrations/migrate.ts";

const SIGNATURE = '{"byway":"backup",';
const LINE_FEED = 10;
/** A page of the longest stories is shorter, and a string cannot be much longer. */
const LONGEST_LINE_BYTES = 500 * 2 ** 20;

export interface Header {
  /** The format of the database. */
  format: number;
  created: string;
  /** The earliest revision that a row can have, the latest, and that of the model. */
  firstRevision: number;
  revision: number;
  model: number | null;
}

export interface Page {
  table: TableName;
  rows: Row[];
}

export async function* toLines(header: Header, pages: AsyncIterable<Page>): AsyncGenerator<string> {
  const hash = createHash("sha256");
  function line(value: object): string {
    const text = JSON.stringify(value);
    hash.update(text);
    return `${text}\n`;
  }
  yield line({ byway: "backup", ...header });
  for await (const { table, rows } of pages) yield line({ table, rows: rows.map(encodeBytes) });
  yield `${JSON.stringify({ sha256: hash.digest("hex") })}\n`;
}

export async function readHeader(path: string): Promise<Header> {
  for await (const { value } of readLines(path)) return toHeader(value);
  throw damaged(path, "it is cut short");
}

/** Gives each page to `take`, and returns only if the whole file was as it had been written. */
export async function readBackup(path: string, take: (page: Page) => unknown): Promise<Header> {
  const hash = createHash("sha256");
  let header: Header | undefined;
  let checksum: string | undefined;
  for await (const { line, value } of readLines(path)) {
    if (checksum !== undefined) throw damaged(path, "it goes on past its end");
    if (header && "sha256" in value) {
      checksum = String(value.sha256);
      continue;
    }
    hash.update(line);
    if (header) await take(toPage(value, path));
    else header = toHeader(value);
  }
  if (!header || checksum === undefined) throw damaged(path, "it is cut short");
  if (checksum !== hash.digest("hex")) throw damaged(path, "its checksum is wrong");
  return header;
}

function toHeader({ byway: _, ...header }: Row): Header {
  checkFormat(Number(header.format), "This backup");
  return header as unknown as Header;
}

function toPage({ table, rows }: Row, path: string): Page {
  const known = TABLE_NAMES.find((name) => name === table);
  if (!known || !Array.isArray(rows) || !rows.every(isObject)) throw damaged(path, "a line holds no table's rows");
  return { table: known, rows: rows.map(decodeBytes) };
}

async function* readLines(path: string): AsyncGenerator<{ line: Buffer; value: Row }> {
  try {
    const [start, bytes] = await peekBytes(await gunzipped(fileBytes(path)), SIGNATURE.length);
    if (start.toString("latin1", 0, SIGNATURE.length) !== SIGNATURE) {
      throw new BywayError("bad-input", `${path} is not a backup of Byway's. To add stories, use \`byway import\`.`);
    }
    for await (const line of splitLines(bytes)) {
      const value: unknown = JSON.parse(line.toString());
      if (!isObject(value)) throw new SyntaxError();
      yield { line, value };
    }
  } catch (cause) {
    if (cause instanceof BywayError) throw cause;
    if (cause instanceof Error && "syscall" in cause) {
      throw new BywayError("bad-input", `Cannot read ${path}: ${messageOf(cause)}. Check the path.`, { cause });
    }
    // A parser's own message would quote the file, which holds passwords.
    throw damaged(path, cause instanceof SyntaxError ? "a line is garbled" : messageOf(cause));
  }
}

/** A last line with no end is left out. */
async function* splitLines(bytes: Bytes): AsyncGenerator<Buffer> {
  let parts: Uint8Array[] = [];
  let length = 0;
  for await (let chunk of bytes) {
    for (let end = chunk.indexOf(LINE_FEED); end !== -1; end = chunk.indexOf(LINE_FEED)) {
      yield Buffer.concat([...parts, chunk.subarray(0, end)]);
      [parts, length, chunk] = [[], 0, chunk.subarray(end + 1)];
    }
    parts.push(chunk);
    length += chunk.length;
    if (length > LONGEST_LINE_BYTES) throw new RangeError("a line is too long");
  }
}

function encodeBytes(row: Row): Row {
  return mapValues(row, (value) => (Buffer.isBuffer(value) ? { base64: value.toString("base64") } : value));
}

function decodeBytes(row: Row): Row {
  return mapValues(row, (value) => (isObject(value) ? Buffer.from(String(value.base64), "base64") : value));
}

function mapValues(row: Row, change: (value: unknown) => unknown): Row {
  return Object.fromEntries(Object.entries(row).map(([column, value]) => [column, change(value)]));
}

function isObject(value: unknown): value is Row {
  return typeof value === "object" && value !== null;
}

function damaged(path: string, fault: string): BywayError {
  return new BywayError("bad-input", `The backup ${path} is damaged: ${fault}. Use another copy.`);
}

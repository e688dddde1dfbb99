import { join } from "node:path";
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import { openStream } from "../../src/ingest/open.ts";
import { folderOf, jsonLines, read, readPath } from "./read.ts";

const RECORDS = [
  { id: "1", title: "Café reopens", text: 'It said "yes", twice; {then} left.\n\nCrowds came.' },
  { id: "2", title: "Zürich wall mended", text: "It cost £2m." },
];
const csv = (options = {}, records = RECORDS) => `${Papa.unparse(records, { newline: "\n", ...options })}\n`;
const fieldsOf = ({ stories }) => stories.map(({ externalId, title, text }) => ({ id: externalId, title, text }));

test.each(
  Object.entries({
    "JSON Lines": jsonLines(...RECORDS),
    "gzipped JSON Lines": gzipSync(jsonLines(...RECORDS)),
    "JSON Lines with a BOM, CRLF and blank lines": `\ufeff${jsonLines(...RECORDS).replaceAll("\n", "\r\n\r\n")}`,
    "UTF-16 JSON Lines": Buffer.from(`\ufeff${jsonLines(...RECORDS)}`, "utf16le"),
    "an array": JSON.stringify(RECORDS),
    "an array with a comment and a trailing comma": `// all "ours\n[\n${RECORDS.map((record) => `${JSON.stringify(record)},\n`).join("")}]`,
    "indented objects in a row": RECORDS.map((record) => JSON.stringify(record, null, 2)).join("\n"),
    "a wrapper": JSON.stringify({ status: "ok", title: "Export", response: { docs: RECORDS } }),
    "an object keyed by id": JSON.stringify(Object.fromEntries(RECORDS.map(({ id, ...rest }) => [id, rest]))),
    CSV: csv(),
    semicolons: `sep=;\n${csv({ delimiter: ";" })}`,
    "tabs in UTF-16": Buffer.from(`\ufeff${csv({ delimiter: "\t", newline: "\r\n" })}`, "utf16le"),
    "a title above the header, and empty rows": `Our stories, "2024\n\n${csv()},,\n\n`,
    "other column names": csv().replace("id,title,text", " ID ,Headline,Article Body"),
    "a repeated header": csv({}, [RECORDS[0]]) + csv({}, [RECORDS[1]]),
  }),
)("%s gives the same stories", async (_, content) => {
  const result = await read(content);
  expect(fieldsOf(result)).toEqual(RECORDS);
  expect(result).toMatchObject({ broken: [], warnings: [], isWhole: true });
});

test("where the chunks end makes no difference", async () => {
  const records = Array.from({ length: 1200 }, (_, index) => ({ ...RECORDS[index % 2], id: String(index) }));
  const files = [jsonLines(...records), JSON.stringify(records), csv({}, records).replaceAll("\n", "\r\n")];
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...files), fc.integer({ min: 7, max: 900 }), async (file, chunk) => {
      expect(fieldsOf(await read(file, { chunk }))).toEqual(records);
    }),
    { numRuns: 12 },
  );
});

test("a file's name without its endings is the fallback source", async () => {
  const folder = folderOf({ "quay.2024.jsonl.gz": gzipSync(jsonLines(...RECORDS)) });
  expect((await readPath(join(folder, "quay.2024.jsonl.gz"))).fallbackSource).toBe("quay.2024");
  await expect(readPath(join(folder, "none.csv"))).rejects.toThrow(/no such file/);
});

test("64-bit ids keep every digit, and NaN is a missing value", async () => {
  const { stories } = await read('{"id": 9007199254740993123, "title": "NaN", "text": "b", "lat": NaN}');
  expect(stories).toMatchObject([{ externalId: "9007199254740993123", title: "NaN" }]);
});

test.each([
  ["a wrapper", '{"articles": [{"id": 9007199254740993123, "title": "a", "text": "b"}]}'],
  [
    "a JSON Feed",
    '{"version": "https://jsonfeed.org/version/1", "items": [{"id":9007199254740993123, "content_text": "b"}]}',
  ],
])("a 64-bit id keeps every digit inside %s", async (_, json) => {
  expect((await read(json)).stories).toMatchObject([{ externalId: "9007199254740993123" }]);
});

test("one page of an API's results is not a whole archive", async () => {
  expect((await read(JSON.stringify({ next: "/page/2", results: RECORDS }))).isWhole).toBe(false);
});

describe("a broken record costs only itself", () => {
  test.each([
    [`{"title": "cut\n${jsonLines(...RECORDS)}`, "line 1", "invalid JSON"],
    [jsonLines(RECORDS[0], { title: "No text" }, RECORDS[1]), "line 2", "no text"],
    [`[${JSON.stringify(RECORDS[0])},\n{"title": oops},\n${JSON.stringify(RECORDS[1])}]`, "line 2", "invalid JSON"],
    [JSON.stringify([RECORDS[0], "a, b", RECORDS[1]]), "line 1", "not a record"],
    [`${csv()}3,Rain, wind,and hail\n`, "line 6", "too many cells"],
    [`${csv()}3,Rain,"no end\n`, "line 6", "unmatched quote"],
    [`${csv()}3,Rai`, "line 6", "cut short"],
  ])("%#", async (content, at, reason) => {
    const result = await read(content);
    expect(fieldsOf(result)).toEqual(RECORDS);
    expect(result).toMatchObject({ broken: [{ at, reason }], isWhole: false });
  });
});

describe("an input that cannot be read names the cause", () => {
  test.each([
    ["kopf,copy\na,b\n", /no title or text column.*"kopf", "copy".*--map title=COLUMN/],
    [jsonLines({ title: "a", copy: "b" }, { title: "c", copy: "d" }), /"copy".*--map/],
    [JSON.stringify(RECORDS).slice(0, -20), /cut short/],
    [gzipSync(jsonLines(...RECORDS)).subarray(0, -12), /gzip/],
    [Buffer.from(csv(), "latin1"), /--encoding/],
    ["PK\x03\x04", /zip file/],
    ["<opml><body/></opml>", /feeds add/],
    ["[".repeat(5000), /nesting limit/],
    [`{"text": "${"a".repeat(17e6)}"}\n{"a": 1}\n{"a": 1}\n`, /size limit/, { name: "big.jsonl" }],
    [csv(), /"headline" is not a field/, { map: { headline: "title" } }],
    [csv(), /"state".*no such column/, { map: { status: "state" } }],
    [csv(), /--encoding "klingon"/, { encoding: "klingon" }],
  ])("%#", async (content, message, options = {}) => {
    await expect(read(content, options)).rejects.toThrow(message);
  });
});

test("--map and --encoding read what the defaults refuse", async () => {
  const content = Buffer.from(csv().replace("title,text", "kopf,copy"), "latin1");
  expect(fieldsOf(await read(content, { map: { title: "Kopf", text: "copy" }, encoding: "windows-1252" }))).toEqual(
    RECORDS,
  );
});

test("a charset quoted inside a record is not the file's", async () => {
  const { titles } = await read(jsonLines({ html: "<meta charset=koi8-r><p>Yes</p>", title: "Café" }));
  expect(titles).toEqual(["Café"]);
});

test("an empty input is never a whole archive", async () => {
  for (const content of ["", "[]", "title,text\n"])
    expect(await read(content)).toMatchObject({ stories: [], isWhole: false });
});

test.each([
  ['[{"title": "A", "text": "a"},', " ", /size limit/],
  [jsonLines(...RECORDS), "\n", /empty lines in a row/],
  [jsonLines(...RECORDS), "{}\n", /cannot be read in a row/],
  ["title,text\nA,a\n", ",\n", /empty lines in a row/],
])("input that goes on for ever without a record is refused: %#", async (start, filler, message) => {
  async function* endless() {
    yield Buffer.from(start);
    for (;;) yield Buffer.from(filler.repeat(30_000));
  }
  const readAll = async () => {
    for await (const _ of openStream(endless(), { label: "upload", fallbackSource: "upload" }, {}).entries);
  };
  await expect(readAll()).rejects.toThrow(message);
});

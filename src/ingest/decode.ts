import { labelToName, TextDecoder } from "@exodus/bytes/encoding.js";
import { getEncoding } from "encoding-sniffer";
import { BywayError, unanswered } from "../core/errors.ts";
import { type Bytes, countOf, peekBytes, unixLines, wholeText } from "./streams.ts";

const REPLACEMENT = "\uFFFD";
const DECLARATION_BYTES = 16 * 1024;
const EXCEL_ENCODINGS = {
  "windows-1252": "Western European",
  "windows-1250": "Central European",
  "windows-1251": "Cyrillic",
  shift_jis: "Japanese",
  gbk: "Chinese",
};

export interface Decoded {
  text: AsyncIterable<string>;
  encoding: string;
  /** How many characters so far were not valid in that encoding, and were replaced. */
  invalid: number;
}

/** Text by the byte-order mark, the operator's `encoding`, the HTTP charset, the document's declaration, or as UTF-8. */
export async function decode(bytes: Bytes, given: { encoding?: string; contentType?: string }): Promise<Decoded> {
  if (given.encoding && !labelToName(given.encoding)) {
    throw new BywayError("usage", `--encoding "${given.encoding}" is unknown. Try utf-8, windows-1252 or shift_jis.`);
  }
  const [head, all] = await peekBytes(bytes, DECLARATION_BYTES);
  const encoding = getEncoding(declaringPart(head), {
    maxBytes: DECLARATION_BYTES,
    userEncoding: given.encoding,
    transportLayerEncodingLabel: given.contentType?.match(/charset=["']?([\w-]+)/i)?.[1],
    defaultEncoding: "utf-8",
  });
  const decoded = { text: chunks(), encoding, invalid: 0 };
  return decoded;

  async function* chunks(): AsyncGenerator<string> {
    // Node's own decoder misreads several older encodings.
    const decoder = new TextDecoder(encoding);
    for await (const chunk of all) {
      const text = decoder.decode(chunk, { stream: true });
      // A replacement character that the file itself spells out is old damage, not a wrong encoding.
      if (text.includes(REPLACEMENT) && !Buffer.from(chunk).includes(REPLACEMENT)) {
        decoded.invalid += countOf(text, REPLACEMENT);
      }
      yield text;
    }
    yield decoder.decode();
  }
}

/** A `<meta charset>` quoted inside a feed item or a JSON record says nothing about the file. */
function declaringPart(head: Buffer): Buffer {
  const start = head.toString("latin1", 0, DECLARATION_BYTES);
  const declaration = /^(\s*)(<\?xml[^>]*encoding[^>]*>)/.exec(start);
  if (declaration) return head.subarray(declaration[1].length, declaration[0].length);
  return /^\s*</.test(start) && !/<(rss|feed|rdf:RDF)[\s>]/.test(start) ? head : head.subarray(0, 6);
}

/** A whole file as text, up to `limit` characters. */
export async function decodeWhole(bytes: Bytes, what: string, limit: number, encoding?: string): Promise<string> {
  return wholeText(unixLines((await decode(bytes, { encoding })).text), what, limit);
}

function describeInvalid({ invalid, encoding }: Decoded): string {
  return `${invalid === 1 ? "1 character is" : `${invalid} characters are`} not valid ${encoding}.`;
}

/** Asks for the encoding of text that does not decode. The choices are what Excel's plain CSV is saved in. */
export function wrongEncoding(decoded: Decoded): BywayError {
  const text = `The text does not decode: ${describeInvalid(decoded)} Which encoding was it saved in?`;
  const choices = Object.entries(EXCEL_ENCODINGS).map(([value, region]) => ({ label: `${region} (${value})`, value }));
  return unanswered({ option: "encoding", text, choices }, "Name it with --encoding, such as --encoding windows-1252.");
}

/** What to tell the operator if some of the text that was read did not decode. */
export function damageIn(decoded: Decoded): string | null {
  const advice = "If it was saved in another encoding, such as windows-1252, name that with --encoding.";
  return decoded.invalid > 0
    ? `Some text was replaced by "${REPLACEMENT}": ${describeInvalid(decoded)} ${advice}`
    : null;
}

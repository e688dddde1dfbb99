import { BywayError, messageOf } from "../../core/errors.ts";
import { decode } from "../../ingest/decode.ts";
import { plainText } from "../../ingest/html.ts";
import { fileBytes, unixLines, wholeText } from "../../ingest/streams.ts";
import { endsLikeProse } from "../../text/sentences.ts";
import { type Draft, LONGEST_DRAFT } from "./draft.ts";

const LONGEST_HEADLINE = 200;

/** Reads a draft from a text, Markdown or HTML file, or "-". A short first line with no stop is its headline. */
export async function openDraft(path: string): Promise<Draft> {
  const text = plainText(await readText(path));
  const [, first = "", rest = ""] = /^#* *(.*)\n([\s\S]*)$/.exec(text) ?? [];
  const hasHeadline = first !== "" && first.length <= LONGEST_HEADLINE && !endsLikeProse(first);
  return hasHeadline ? { title: first, text: rest.trim() } : { text };
}

async function readText(path: string): Promise<string> {
  try {
    const decoded = await decode(path === "-" ? process.stdin : fileBytes(path), {});
    const text = await wholeText(unixLines(decoded.text), "A draft", LONGEST_DRAFT);
    if (decoded.invalid > 0) throw new Error(`it is not ${decoded.encoding} text`);
    return text;
  } catch (cause) {
    throw new BywayError("bad-input", `Cannot read ${path}: ${messageOf(cause)}. Give a UTF-8 text file.`, { cause });
  }
}

import type { ReadOptions } from "../../core/record.ts";
import type { DecodedFile, Extent } from "../decoded-file.ts";
import { LIMITS, tooManyInARow } from "../limits.ts";
import type { RawEntry } from "../raw-record.ts";
import { linesOf } from "../streams.ts";
import { jsonTextItem } from "./json-record.ts";
import { isRemark } from "./remarks.ts";

export async function* readJsonLines({ text }: DecodedFile, options: ReadOptions): AsyncGenerator<RawEntry, Extent> {
  let lastRecord = 0;
  for await (const [line, number] of linesOf(text)) {
    if (number - lastRecord > LIMITS.emptyLines) throw tooManyInARow("empty lines", LIMITS.emptyLines);
    if (!line.trim() || isRemark(line)) continue;
    lastRecord = number;
    yield jsonTextItem(line, `line ${number}`, options);
  }
  return "archive";
}

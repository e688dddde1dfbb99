import type { NameSpan } from "./spans.ts";
import { isKnown, type TermLookup } from "./terms.ts";

const RUN = /([東西南北]?[\p{Script=Katakana}ー・]{2,})|\p{Script=Han}{2,}/gu;
const LONGEST_HAN_NAME = 8;
const LONGEST_KATAKANA_NAME = 30;

/** Japanese and Chinese have no capitals. A run of katakana is one name; among Han characters the longest names win. */
export function findSpacelessSpans(text: string, dictionary: TermLookup): NameSpan[] {
  const spanAt = (start: number, end: number): NameSpan | null => {
    const name = text.slice(start, end);
    const term = dictionary(name);
    return isKnown(term) ? { start, end, text: name, term, left: null, right: null } : null;
  };
  const spans: NameSpan[] = [];
  for (const { 0: run, 1: katakana, index } of text.matchAll(RUN)) {
    const end = index + run.length;
    if (katakana) {
      const span =
        run.length <= LONGEST_KATAKANA_NAME
          ? (spanAt(index, end) ?? spanAt(index + Number(/^\p{Script=Han}/u.test(run)), end))
          : null;
      if (span) spans.push(span);
      continue;
    }
    for (let start = index; start < end - 1; ) {
      let span: NameSpan | null = null;
      for (let stop = Math.min(end, start + LONGEST_HAN_NAME); !span && stop > start + 1; stop--)
        span = spanAt(start, stop);
      if (span) spans.push(span);
      start = span?.end ?? start + 1;
    }
  }
  return spans;
}

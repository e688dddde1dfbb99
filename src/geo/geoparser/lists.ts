import type { Mention } from "./mention.ts";
import { MILD_OBJECTION } from "./neighbours.ts";

const LIST_GAP = /^(?:,|,? (?:and|or|und|et|y|dan)) $/;
const MAJOR_REGION = 7;

/** What is said of one name in a list holds for all: "in Clay, Grant and Swift counties", "Oregon and Washington". */
export function shareCuesInLists(mentions: Mention[], text: string): void {
  let start = 0;
  for (let end = 1; end <= mentions.length; end++) {
    if (end < mentions.length && areListed(mentions[end - 1], mentions[end], text)) continue;
    if (end - start > 1) share(mentions.slice(start, end), text);
    start = end;
  }
}

function areListed(first: Mention, second: Mention, text: string): boolean {
  if (first.pairing || second.pairing || first.span.right || second.span.left) return false;
  return second.span.start - first.span.end <= 6 && LIST_GAP.test(text.slice(first.span.end, second.span.start));
}

function share(list: Mention[], text: string): void {
  const last = list[list.length - 1];
  // Two names with only a comma between them are as often the end of one clause and the start of the next.
  if (list.length === 2 && text[last.span.start - 2] === ",") return;
  const states = list.filter(isState).length;
  const kind = last.kind ?? list[0].kind ?? (states > 0 && states * 2 >= list.length ? "region" : null);
  const support = Math.max(list[0].support, last.support);
  for (const mention of list.filter(({ objection }) => objection <= 2 * MILD_OBJECTION)) {
    mention.kind ??= kind;
    mention.support = Math.max(mention.support, support);
    if (kind !== null) mention.objection = 0;
  }
}

function isState({ senses }: Mention): boolean {
  const { entry } = senses.reduce((a, b) =>
    b.role !== "alternate" && b.entry.prominence > a.entry.prominence ? b : a,
  );
  return entry.region === entry && entry.prominence >= MAJOR_REGION;
}

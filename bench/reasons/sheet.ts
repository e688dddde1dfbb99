// What a rater of reasons sees.
import type { QuotableText } from "../../src/recommend/quotable-text.ts";
import { findSentences } from "../../src/text/sentences.ts";

export const QUESTIONS = ["true", "printable", "useful"] as const;

const OPENING_LENGTH = 1500;

export function instructions(items: string): string {
  return `You are a copy editor. ${items} Long stories are cut, and […] marks a gap. Answer 1 (yes) or 0 (no) to each question.

- **true:** what the reason says of the two stories is correct.
- **printable:** it is grammatical, natural, in the site's language, and could stand on the site unedited.
- **useful:** it tells something about the link that the two headlines do not make plain.

Answer as CSV with the header \`item,${QUESTIONS.join(",")}\`, and one row for each reason.`;
}

/** The opening of each story, and for each thing that is named, the first later sentence that has it. */
export function describePair(source: QuotableText, pick: QuotableText, named: string[]): string {
  return `**Being read:** ${describe(source, named)}\n\n**Recommended:** ${describe(pick, named)}`;
}

function describe(quotable: QuotableText, named: string[]): string {
  const { title, published, categories } = quotable.story.meta;
  const text = quotable.text.slice(title.length + 1);
  const filed = [published?.slice(0, 10) ?? "no date", ...categories].join(", ");
  const sentences = findSentences(text).map(({ start, end }) => ({ start, words: text.slice(start, end) }));
  const opening = sentences.filter(({ start }) => start < OPENING_LENGTH);
  const firsts = named.map((name) => sentences.find(({ words }) => words.toLowerCase().includes(name.toLowerCase())));
  const later = sentences.slice(opening.length).filter((sentence) => firsts.includes(sentence));
  const shown = [opening.map(({ words }) => words).join(" "), ...later.map(({ words }) => words)].join(" […] ");
  return `${title} (${filed})\n\n> ${shown.replace(/\s+/g, " ")}`;
}

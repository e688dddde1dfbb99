import { increment, tallyOf } from "../math/tally.ts";
import { type Document, termsOf, wordsOfSentence } from "./document.ts";
import { UNSPACED } from "./words.ts";

const SMOOTHING = 0.05;
const FEWEST_TERMS = 4;
/** In nats. A news story's first sentence is written to be read alone, so it wins where the choice is close. */
const LEAD_BONUS = 0.3;
const ODD_SPACE = /\s{2,}|[^\S ]/g;

interface Sentence {
  position: number;
  text: string;
  terms: Map<number, number>;
  size: number;
}

/**
 * KL-Sum (Haghighi and Vanderwende 2009): keeps adding the sentence that brings the summary's distribution of words
 * closest to the story's, while it fits in `length` characters. `texts` are the document's sentences as written.
 */
export function summarise(document: Document, texts: readonly string[], length: number): string {
  const story = tallyOf(termsOf(document.words, document.lexicon));
  const storySize = [...story.values()].reduce((sum, count) => sum + count, 0);
  const summary = new Map<number, number>();
  let summarySize = 0;

  /** How far a sentence lowers KL(story || summary), but for a constant. */
  function gain({ terms, size }: Sentence): number {
    let sum = 0;
    for (const [term, count] of terms) {
      const held = (summary.get(term) ?? 0) + SMOOTHING;
      sum += ((story.get(term) ?? 0) / storySize) * Math.log((held + count) / held);
    }
    return sum - Math.log(summarySize + size + SMOOTHING * story.size);
  }

  const all = usableSentences(document, texts);
  const chosen: Sentence[] = [];
  let room = length;
  let open = all.filter(({ text }) => text.length <= room);
  while (open.length > 0) {
    const gains = open.map((sentence) => gain(sentence) + (sentence === all[0] ? LEAD_BONUS : 0));
    const best = open[gains.reduce((top, value, at) => (value > gains[top] ? at : top), 0)];
    chosen.push(best);
    for (const [term, count] of best.terms) increment(summary, term, count);
    summarySize += best.size;
    room -= best.text.length + 1;
    // Stop when less than a third of the room is left, since only a stray remark would fit.
    open = room < length / 3 ? [] : open.filter((other) => other !== best && other.text.length <= room);
  }
  if (chosen.length === 0) return shorten(all[0]?.text ?? "", length);
  const inOrder = chosen.sort((first, second) => first.position - second.position).map(({ text }) => text);
  return inOrder.join(inOrder[0].endsWith("。") ? "" : " ");
}

/** Whole sentences that can be read alone and do not repeat the headline, or failing that whatever there is. */
function usableSentences(document: Document, texts: readonly string[]): Sentence[] {
  const positions = [...texts.keys()].filter((at) => at > 0 && document.bounds[at + 1] > document.bounds[at]);
  function sentenceAt(position: number): Sentence {
    const terms = termsOf(wordsOfSentence(document, position), document.lexicon);
    return { position, text: texts[position].replace(ODD_SPACE, " "), terms: tallyOf(terms), size: terms.length };
  }
  const headline = new Set(termsOf(wordsOfSentence(document, 0), document.lexicon));
  const whole = positions
    .filter((position) => document.prose[position] && standsAlone(texts[position]))
    .map(sentenceAt)
    .filter(({ terms, size }) => {
      let inHeadline = 0;
      for (const term of headline) inHeadline += Number(terms.has(term));
      return size >= FEWEST_TERMS && terms.size - inHeadline > 1;
    });
  return whole.length > 0 ? whole : positions.map(sentenceAt);
}

function standsAlone(sentence: string): boolean {
  const quoteMarks = sentence.match(/["“”„«»「」]/g)?.length ?? 0;
  return (
    quoteMarks % 2 === 0 &&
    !/^(?:He|She|They|It|But|And|That|This|These|Those|His|Her|However|\p{Ll}+)\b/u.test(sentence)
  );
}

/** Cuts at a word's end and marks the cut. */
export function shorten(text: string, length: number): string {
  if (text.length <= length) return text;
  const start = text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, "");
  const space = start.lastIndexOf(" ");
  return `${space > 0 && !UNSPACED.test(start) ? start.slice(0, space) : start}…`;
}

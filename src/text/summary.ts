import { countSentences, type Document, termsOf, wordsOfSentence } from "./document.ts";
import { NO_TERM } from "./lexicon.ts";
import { UNSPACED } from "./words.ts";

const SMOOTHING = 0.05;
const FEWEST_TERMS = 4;
/** In nats. A news story's first sentence is written to be read alone, so it wins where the choice is close. */
const LEAD_BONUS = 0.3;
const ODD_SPACE = /\s{2,}|[^\S ]/g;
const LEANS_ON_LAST = /^(?:He|She|They|It|But|And|That|This|These|Those|His|Her|However|\p{Ll}+)\b/u;

interface Sentence {
  position: number;
  text: string;
  /** Its terms, with repeats, as indexes into the story's counts. */
  terms: number[];
}

/**
 * KL-Sum (Haghighi and Vanderwende 2009): keeps adding the sentence that brings the summary's distribution of words
 * closest to the story's, while it fits in `length` characters. `texts` are the document's sentences as written.
 */
export function summarise(document: Document, texts: readonly string[], length: number): string {
  const { counts: story, termsAt } = countTerms(document);
  const storySize = story.reduce((sum, count) => sum + count, 0);
  const summary = story.map(() => 0);
  let summarySize = 0;

  /** How far a sentence lowers KL(story || summary), but for a constant. */
  function gain({ terms }: Sentence): number {
    let sum = 0;
    for (const term of terms) sum += story[term] * Math.log1p(1 / (SMOOTHING + summary[term]++));
    for (const term of terms) summary[term]--;
    return sum / (storySize || 1) - Math.log(summarySize + terms.length + SMOOTHING * story.length);
  }

  const all = usableSentences(document, texts, termsAt);
  const chosen: Sentence[] = [];
  let room = length;
  let open = all.filter(({ text }) => text.length <= room);
  while (open.length > 0) {
    const gains = open.map((sentence) => gain(sentence) + (sentence === all[0] ? LEAD_BONUS : 0));
    const best = open[gains.reduce((top, value, at) => (value > gains[top] ? at : top), 0)];
    chosen.push(best);
    for (const term of best.terms) summary[term]++;
    summarySize += best.terms.length;
    room -= best.text.length + 1;
    // Stop when less than a third of the room is left, since only a stray remark would fit.
    open = room < length / 3 ? [] : open.filter((other) => other !== best && other.text.length <= room);
  }
  if (chosen.length === 0) return shorten(all[0]?.text ?? "", length);
  const inOrder = chosen.sort((first, second) => first.position - second.position).map(({ text }) => text);
  return inOrder.join(inOrder[0].endsWith("。") ? "" : " ");
}

/**
 * The first sentence that can be read alone, and those after it that fit in `length` characters. News puts what matters
 * first. Undefined if no sentence can open it.
 */
export function leadOf(document: Document, texts: readonly string[], length: number): string | undefined {
  const termsAt = (position: number) => termsOf(wordsOfSentence(document, position), document.lexicon);
  const kept = keptSentences(document);
  const first = kept.findIndex((at) => isUsable(texts[at], document.prose[at], termsAt(at), termsAt(0)));
  if (first < 0) return undefined;
  let lead = tidy(texts[kept[first]]);
  for (const at of kept.slice(first + 1)) {
    const longer = lead + (lead.endsWith("。") ? "" : " ") + tidy(texts[at]);
    if (longer.length > length || !document.prose[at] || !hasWholeQuotes(texts[at])) break;
    lead = longer;
  }
  return shorten(lead, length);
}

/** Numbers a document's terms from 0, and gives how often each is used and the terms of each sentence. */
function countTerms(document: Document): { counts: number[]; termsAt: number[][] } {
  const { words, bounds, lexicon } = document;
  const numbers = new Map<number, number>();
  const counts: number[] = [];
  const termsAt = Array.from({ length: countSentences(document) }, (_, sentence) => {
    const terms: number[] = [];
    for (let at = bounds[sentence]; at < bounds[sentence + 1]; at++) {
      const hash = lexicon.terms[words[at]];
      if (hash === NO_TERM) continue;
      const term = numbers.get(hash) ?? counts.push(0) - 1;
      if (counts[term]++ === 0) numbers.set(hash, term);
      terms.push(term);
    }
    return terms;
  });
  return { counts, termsAt };
}

/** Whole sentences that can be read alone and do not repeat the headline, or failing that whatever there is. */
function usableSentences(document: Document, texts: readonly string[], termsAt: number[][]): Sentence[] {
  const positions = keptSentences(document);
  const whole = positions.filter((at) => isUsable(texts[at], document.prose[at], termsAt[at], termsAt[0]));
  return (whole.length > 0 ? whole : positions).map((position) => ({
    position,
    text: tidy(texts[position]),
    terms: termsAt[position],
  }));
}

/** The positions of the body's sentences that are not boilerplate. */
function keptSentences({ prose, bounds }: Document): number[] {
  return [...prose.keys()].filter((at) => at > 0 && bounds[at + 1] > bounds[at]);
}

function isUsable(sentence: string, prose: number, terms: number[], headline: number[]): boolean {
  const beyondHeadline = terms.filter((term) => !headline.includes(term));
  const saysMore = terms.length >= FEWEST_TERMS && beyondHeadline.some((term) => term !== beyondHeadline[0]);
  return prose > 0 && saysMore && hasWholeQuotes(sentence) && !LEANS_ON_LAST.test(sentence);
}

function hasWholeQuotes(sentence: string): boolean {
  return (sentence.match(/["“”„«»「」]/g)?.length ?? 0) % 2 === 0;
}

function tidy(sentence: string): string {
  return sentence.replace(ODD_SPACE, " ");
}

/** Cuts at a word's end and marks the cut. */
export function shorten(text: string, length: number): string {
  if (text.length <= length) return text;
  const start = text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, "");
  const space = start.lastIndexOf(" ");
  return `${space > 0 && !UNSPACED.test(start) ? start.slice(0, space) : start}…`;
}

// What a headline and text are recognised by. It holds none of their words, so it may outlast a purge.
import { chainHash } from "../math/hash.ts";
import { digest } from "./digest.ts";

export interface Fingerprint {
  /** The body's hash and then the headline's, as `contentHash` has them. */
  content: string;
  /** A hash of the headline's letters and digits, since feeds change its quotation marks. */
  headline: string | null;
  /** A hash of the first words. */
  opening: number | null;
  length: number;
  /** The smallest hashes of the text's word triples, in base64: a bottom-k sketch (Broder 1997). */
  sketch: string;
}

const SKETCH_SIZE = 48;
const OPENING_WORDS = 8;
/** So many of the smallest hashes are lookup keys. Two near copies almost always share one. */
const SKETCH_KEYS = 3;
/** Shorter texts, such as "Watch the video", are shared by different stories. */
const SHORTEST_TEXT = 60;
/** Jaccard resemblance of word triples. */
const RESEMBLANCE = { hardlyEdited: 0.8, near: 0.6, alike: 0.35 };
const NO_TITLE = titleHash(contentHash("", ""));

export function contentHash(title: string, text: string): string {
  return digest(text) + digest(title).slice(0, 8);
}

export function bodyHash(content: string): string {
  return content.slice(0, 16);
}

export function titleHash(content: string): string {
  return content.slice(16);
}

export function fingerprintOf(title: string, text: string): Fingerprint {
  const letters = title.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "");
  const words = wordHashes(text);
  return {
    content: contentHash(title, text),
    headline: letters ? digest("headline", letters) : null,
    opening: words.length < OPENING_WORDS ? null : words.slice(0, OPENING_WORDS).reduce(chainHash),
    length: text.length,
    sketch: Buffer.from(smallestTriples(words).buffer).toString("base64"),
  };
}

/** Keys that a story with this headline, this text or nearly this text also has. */
export function textKeys({ content, headline, sketch }: Fingerprint): string[] {
  const smallest = Array.from(decode(sketch).subarray(0, SKETCH_KEYS), (hash) => hash.toString(36));
  return [bodyHash(content), ...(headline ? [headline] : []), ...smallest];
}

export function sameHeadline(first: Fingerprint, second: Fingerprint): boolean {
  if (first.headline !== null && first.headline === second.headline) return true;
  return titleHash(first.content) === titleHash(second.content) && titleHash(first.content) !== NO_TITLE;
}

export function sameText(first: Fingerprint, second: Fingerprint): boolean {
  return bodyHash(first.content) === bodyHash(second.content);
}

/** Whether two texts are the same but for small edits. */
export function nearlySameText(first: Fingerprint, second: Fingerprint): boolean {
  return first.content === second.content || resemblance(first, second) >= RESEMBLANCE.near;
}

export function hardlyEdited(first: Fingerprint, second: Fingerprint): boolean {
  return resemblance(first, second) >= RESEMBLANCE.hardlyEdited;
}

/** Whether one text could be the other after heavy editing, or its start. */
export function alikeText(first: Fingerprint, second: Fingerprint): boolean {
  if (first.content === second.content || resemblance(first, second) >= RESEMBLANCE.alike) return true;
  return isStartOf(first, second) || isStartOf(second, first);
}

export function isStartOf(part: Fingerprint, whole: Fingerprint): boolean {
  return part.opening !== null && part.opening === whole.opening && part.length < whole.length / 2;
}

/** The share of the smallest hashes of both texts together that each of them has. */
function resemblance(first: Fingerprint, second: Fingerprint): number {
  if (Math.max(first.length, second.length) < SHORTEST_TEXT) return 0;
  if (sameText(first, second)) return 1;
  const [left, right] = [decode(first.sketch), decode(second.sketch)];
  let [inLeft, inRight, seen, shared] = [0, 0, 0, 0];
  for (; seen < SKETCH_SIZE && (inLeft < left.length || inRight < right.length); seen++) {
    const order = (left[inLeft] ?? Number.POSITIVE_INFINITY) - (right[inRight] ?? Number.POSITIVE_INFINITY);
    if (order <= 0) inLeft++;
    if (order >= 0) inRight++;
    if (order === 0) shared++;
  }
  return shared / Math.max(seen, 1);
}

function decode(sketch: string): Uint32Array {
  return new Uint32Array(Uint8Array.from(Buffer.from(sketch, "base64")).buffer);
}

function smallestTriples(words: number[]): Uint32Array<ArrayBuffer> {
  const smallest: number[] = [];
  for (let at = 2; at < words.length; at++) {
    const hash = chainHash(chainHash(words[at - 2], words[at - 1]), words[at]) >>> 0;
    if (smallest.length === SKETCH_SIZE && hash >= smallest[SKETCH_SIZE - 1]) continue;
    let place = smallest.length;
    while (place > 0 && smallest[place - 1] > hash) place--;
    if (smallest[place - 1] === hash) continue;
    smallest.splice(place, 0, hash);
    if (smallest.length > SKETCH_SIZE) smallest.pop();
  }
  return Uint32Array.from(smallest);
}

/**
 * Stored sketches depend on this, so it stands apart from the tokeniser, which may change. In a script with no spaces,
 * each character counts as a word.
 */
function wordHashes(text: string): number[] {
  const words: number[] = [];
  let word = 0;
  for (let at = 0; at <= text.length; at++) {
    const code = at < text.length ? text.charCodeAt(at) : 32;
    const folded = code | 32;
    const isAscii = (folded >= 97 && folded <= 122) || (code >= 48 && code <= 57);
    const isLetter = isAscii || (code >= 0xc0 && (code < 0x2000 || code > 0x303f));
    if (isLetter) word = Math.imul(word ^ folded, 0x01000193);
    const isUnspaced = (code >= 0xe00 && code < 0x10a0) || code > 0x303f;
    if (word !== 0 && (!isLetter || isUnspaced)) {
      words.push(word);
      word = 0;
    }
  }
  return words;
}

/** Stands for any punctuation that keeps two words from being one phrase. */
const BREAK = ",";
const HYPHEN = "-";

const TOKEN =
  /(?:https?:\/\/|www\.|pic\.twitter\.com)\S+|@\w+|(?:\p{Lu}\.){2,}|[\p{L}\p{N}][\p{L}\p{N}\p{M}]*(?:(?:['’&]|(?<=\d)[.,](?=\d))[\p{L}\p{N}\p{M}]+)*|(?<=[\p{L}\p{N}.])-(?=[\p{L}\p{N}])|[-,;:()"“”«»–—/|<>、・「」『』（）][ ]?/gu;
/** Most English sentences have no other characters, and for those the same pattern runs twice as fast without Unicode. */
const BEYOND_ASCII = /[^\n -~‘’“”–—…]/;
const ASCII_CLASSES: Record<string, string> = { L: "A-Za-z", N: "0-9", M: "" };
const ASCII_TOKEN = new RegExp(
  TOKEN.source.replace("\\p{Lu}", "[A-Z]").replace(/\\p\{(\w)\}/g, (_, name) => ASCII_CLASSES[name]),
  "g",
);
const STARTS_WORD = /^(?:\p{L}|\p{N})/u;
const ADDRESS = /^(?:https?:|www\.|pic\.twitter)/;

/** Scripts that put no spaces between words. */
export const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;
const LONGEST_WORD = 60;

let segmenter: Intl.Segmenter | undefined;

/** A sentence's words and punctuation as written. `spellingOf` tells which is which. */
export function findTokens(sentence: string): string[] {
  if (!BEYOND_ASCII.test(sentence)) return sentence.match(ASCII_TOKEN) ?? [];
  const tokens = sentence.match(TOKEN) ?? [];
  return UNSPACED.test(sentence) ? tokens.flatMap(splitUnspaced) : tokens;
}

function splitUnspaced(run: string): string[] {
  if (!UNSPACED.test(run)) return [run];
  segmenter ??= new Intl.Segmenter("und", { granularity: "word" });
  // The segmenter's time grows with the square of its input.
  const pieces = run.match(/.{1,500}/gu) ?? [];
  const words: string[] = [];
  for (const piece of pieces) for (const { segment } of segmenter.segment(piece)) words.push(segment);
  return words;
}

/** The token itself if it is a word or a hyphen inside one, else `BREAK`. */
export function spellingOf(token: string): string {
  if (token === HYPHEN) return HYPHEN;
  return STARTS_WORD.test(token) && token.length <= LONGEST_WORD && !ADDRESS.test(token) ? token : BREAK;
}

export function isWord(spelling: string): boolean {
  return spelling !== BREAK && spelling !== HYPHEN;
}

export function isCapitalised(spelling: string): boolean {
  return /^\p{Lu}/u.test(spelling);
}

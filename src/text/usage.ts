const WORD_PART = /[\p{L}\p{N}-]/u;
const WORD = `(${WORD_PART.source}{1,40})`;
const WORDS_BEFORE = new RegExp(`(?<=(?:${WORD} )?${WORD} )`, "uy");
const WORD_AFTER = new RegExp(` ${WORD}`, "uy");

export const setOf = (words: string) => new Set(words.split(/\s+/));

export const DETERMINERS = setOf("the a an each every one its their his her");

export function isPlural(noun: string): boolean {
  return /[^sui]s$/.test(noun);
}

/** The words around one occurrence of a phrase, in lower case. Past any punctuation they are "". */
export interface Use {
  beforeThat: string;
  before: string;
  after: string;
}

/** Where a text has a phrase, as whole words and with the same capitals. */
export function startsOf(phrase: string, text: string): number[] {
  const starts: number[] = [];
  for (let start = text.indexOf(phrase); start >= 0; start = text.indexOf(phrase, start + phrase.length)) {
    if (!WORD_PART.test(text.charAt(start - 1) + text.charAt(start + phrase.length))) starts.push(start);
  }
  return starts;
}

export function usesOf(phrase: string, text: string): Use[] {
  return startsOf(phrase, text).map((start) => {
    WORDS_BEFORE.lastIndex = start;
    WORD_AFTER.lastIndex = start + phrase.length;
    const [, beforeThat = "", before = ""] = WORDS_BEFORE.exec(text) ?? [];
    const [, after = ""] = WORD_AFTER.exec(text) ?? [];
    return { beforeThat: beforeThat.toLowerCase(), before: before.toLowerCase(), after: after.toLowerCase() };
  });
}

/** "WASHINGTON (AP) — ", "Wien – ". */
const DATELINE = /^(?:[\p{Lu}(][^\s–—]* ){1,5}(?:--?|[–—]) ?/u;

export function withoutDateline(sentence: string): string {
  return sentence.replace(DATELINE, "");
}

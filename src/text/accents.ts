const PLAIN_LETTERS: Record<string, string> = { ß: "ss", ø: "o", æ: "ae", œ: "oe", ł: "l", đ: "d", ð: "d", ı: "i" };

/** Lower case as it is typed on a keyboard that lacks the language's letters: "Łódź" is "lodz". */
export function withoutAccents(text: string): string {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036f]/g, "")
    .replace(/[ßøæœłđðı]/g, (letter) => PLAIN_LETTERS[letter]);
}

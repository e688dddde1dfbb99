import type { Mention } from "./mention.ts";

const GENERIC = /^(?:Township|Twp|County|Parish|Province|Prefecture|Governorate|Oblast)$/;

/** A toponym takes in the full stop of "Calif." and the generic word of "Akita Prefecture". */
export function wholeName(
  { span: { start, end, text: name, right }, senses }: Mention,
  text: string,
): { start: number; end: number } {
  if (right && GENERIC.test(right.text))
    return { start, end: right.end + Number(right.text === "Twp" && text[right.end] === ".") };
  const isShortened =
    text[end] === "." &&
    /\p{Ll}$/u.test(name) &&
    senses.every(({ role }) => role === "abbreviation" || role === "code");
  return { start, end: end + Number(isShortened) };
}

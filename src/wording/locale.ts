import { BywayError } from "../core/errors.ts";

const LONGEST_TAG = 35;

/** The usual spelling of a language tag, without extensions: "pt-BR" for "pt_br". */
export function checkLocale(tag: string): string {
  const spelled = String(tag).trim().replaceAll("_", "-");
  try {
    if (spelled.length <= LONGEST_TAG && /^[a-z]{2,3}(-|$)/i.test(spelled)) return new Intl.Locale(spelled).baseName;
  } catch {
    // Refused below, in plainer words than Intl's.
  }
  throw new BywayError("usage", `"${spelled.slice(0, LONGEST_TAG)}" is not a locale. Give a tag such as de or pt-BR.`);
}

/** From the language down to the locale itself: "zh", "zh-Hant", "zh-Hant-TW". */
export function lineageOf(locale: string): string[] {
  return locale.split("-").map((_, at, parts) => parts.slice(0, at + 1).join("-"));
}

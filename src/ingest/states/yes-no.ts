// Spreadsheets save TRUE and FALSE in their user's language, and people type ticks and crosses.
const YES =
  /^(true|yes|y|t|1(\.0)?|on|checked|x|[✓✔☑✅]|wahr|ja|j|vrai|oui|verdadero|s[iíì]|verdadeiro|sim|vero|waar|sant|sand|tosi|kyllä|prawda|pravda|tak|ano|igaz|igen|doğru|evet|ya|da|истина|да|так|ναι|はい|是|예|نعم|כן)$/u;
const NO =
  /^(false|no|n|f|0(\.0)?|off|unchecked|[✗✘☐❌]|falsch|nein|faux|non|falso|não|nao|onwaar|nee|falskt|falsk|usann|nej|nei|epätosi|ei|fałsz|nepravda|nie|ne|hamis|nem|yanlış|hayır|tidak|nu|ложь|нет|ні|όχι|いいえ|否|아니요|لا|לא)$/u;
/** How spreadsheets and data frames write an empty cell. */
const PLACEHOLDER = /^\s*(null|NULL|None|NaN|nan|NaT|#?N\/A|n\/a|NA|\\N|-)\s*$/;

export function isYes(value: string): boolean {
  return isOneOf(YES, value);
}

export function isNo(value: string): boolean {
  return isOneOf(NO, value);
}

export function isPlaceholder(value: string): boolean {
  return PLACEHOLDER.test(value);
}

function isOneOf(words: RegExp, value: string): boolean {
  return value.length < 40 && words.test(value.normalize("NFKC").replace("\ufe0f", "").trim().toLowerCase());
}

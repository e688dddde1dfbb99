/** A dateline may follow a headline or a byline that was left in the text. */
const REACH = 300;
const LONGEST_INITIALS = 3;
const LONGEST_ENDING = 100;

const SENTENCE_START = /(?:^|\n|[.?!] +)$/;
/** "Example.com, " */
const SITE = /^\s*[\p{L}\d-]+(?:\.\p{L}{2,6}){1,2} ?[,–—-] ?$/u;
/** ", Ga. (AP) — ". A dash before a lower-case word opens an aside. */
const DASH = /^(?:, ?[\p{L}\d. ]{2,25}){0,2} ?(?:\([^)\n]{1,25}\) ?)?(?:--|[—–―]| ?- )(?! ?\p{Ll})/u;
/** A hyphen straight before the first word. */
const HYPHEN = /^(?:, ?[\p{L}\d.]{2,25})? ?-\p{Lu}/u;
/** " 25 May 2015" or ", 25 May - " */
const DATE = /^,? \d\d? \p{L}+(?: \d{4}|\.? [–—-] )/u;
/** "Ann Oduya - ", where a colon or the end of the line follows the name. */
const BYLINE = /^[^\n.]{2,50}[–-] ?$/;
/** The agency's name in "(Seoul=Yonhap)". */
const AGENCY = /^ ?= ?[^\s)\]]+[)\]]/;

/** Whether the name from `start` to `end` says where the story was filed. */
export function isDatelineAt(text: string, start: number, end: number): boolean {
  if (start > REACH) return false;
  const [before, after] = [text.slice(0, start), text.slice(end, end + LONGEST_ENDING)];
  if (SITE.test(before) || (/[([]$/.test(before) && AGENCY.test(after))) return true;
  if (BYLINE.test(before) && /^ ?[:\n]/.test(after)) return true;
  if (before.trim() === "" && DATE.test(after)) return true;
  const isShouted = isInCapitals(text.slice(start, end));
  if (isShouted && before.trim() === "" && HYPHEN.test(after)) return true;
  return DASH.test(after) && (isShouted || SENTENCE_START.test(before));
}

function isInCapitals(name: string): boolean {
  return name.length > LONGEST_INITIALS && /\p{Lu}/u.test(name) && !/\p{Ll}/u.test(name);
}

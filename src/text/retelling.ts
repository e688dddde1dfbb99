import { readSentences, termsOf } from "./document.ts";
import { Lexicon, UNDETERMINED } from "./lexicon.ts";

/** A summary in new words still takes so many of its terms from the story, and more than this share. */
const RETOLD = { terms: 3, share: 1 / 3 };

/** A retraction may repeat the claim that it takes back, so only its own words give it away. */
const NOTICE_WORDS =
  /retract|withdrawn|removed|deleted|taken down|no longer available|correction|untrue|apologi[sz]|zurückgezogen|entfernt|retiré|supprimé|retirad|eliminad|dicabut|dihapus|撤回|削除|删除/g;

/** Whether a short text tells what a story tells, and not that the story is gone. */
export function retells(short: string, story: { title: string; text: string; language: string | null }): boolean {
  const [told, title, whole] = [short, story.title, `${story.title} ${story.text}`].map((text) => text.toLowerCase());
  if (told === title) return true;
  if (told.match(NOTICE_WORDS)?.some((word) => !whole.includes(word))) return false;

  const lexicon = new Lexicon(story.language ?? UNDETERMINED);
  const termsIn = (text: string) => new Set(termsOf(readSentences([text], lexicon).words, lexicon));
  const own = termsIn(whole);
  // A quoted headline says nothing either way.
  const terms = [...termsIn(told.replace(title, " "))];
  const shared = terms.filter((term) => own.has(term)).length;
  return shared >= RETOLD.terms && shared > RETOLD.share * terms.length;
}

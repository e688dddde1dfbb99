import { isName, type Phrase } from "../../phrases/phrase.ts";
import { UNDETERMINED } from "../../text/lexicon.ts";
import type { Wording } from "../../wording/wording.ts";
import type { Angle } from "./angles.ts";
import type { Statement } from "./forms.ts";

type Words = Pick<Phrase, "text" | "article">;

/** In characters: a name that is too long to read twice running, and how early in a quotation counts as that. */
const LONG_NAME = 18;
const QUOTE_OPENING = 5;

function opensWith(quote: string, name: string): boolean {
  return quote.slice(0, QUOTE_OPENING + name.length).includes(name);
}

/** Words the reasons for stories of one language. */
export class Sentences {
  readonly #wording: Wording;
  readonly #isStoryLanguage: boolean;
  readonly #isEnglish: boolean;

  constructor(wording: Wording, language: string) {
    this.#wording = wording;
    this.#isStoryLanguage = wording.language === (language === UNDETERMINED ? "en" : language);
    this.#isEnglish = this.#isStoryLanguage && wording.language === "en";
  }

  /** Null for a form that needs its phrases inside a sentence, where they cannot stand there. */
  statement({ form, subjects, gap, country }: Statement, angle: Angle | undefined, quote = ""): string | null {
    const wording = this.#wording;
    const subject = this.inSentence(subjects);
    const label = { subject: subject ?? wording.list(subjects.map(({ text }) => text)), count: subjects.length };
    const isMain = subjects.every((one) => one.isMain);
    switch (form) {
      case "subject": {
        if (subject) return this.say("related.more", { subject });
        // "Subject: ministry" would claim one subject for stories on two ministries.
        const isOneNoun = subjects.some(({ kind, text }) => kind === "noun" && !text.includes(" "));
        return this.say(isOneNoun ? "related.mentionLabel" : "related.subjectLabel", label);
      }
      case "mention": {
        if (!subject) return this.say("related.mentionLabel", label);
        const name = this.inSentence(subjects.filter(isName));
        const noun = this.inSentence(subjects.filter((one) => !isName(one)));
        // "Both stories mention Ada Quill and ferries" reads badly.
        if (name && noun) return this.say("related.themeAndName", { subject: noun, name });
        return this.say(subjects.every(({ isTheme }) => isTheme) ? "related.theme" : "related.mention", { subject });
      }
      case "quote":
        if (subjects[0].text.length >= LONG_NAME && opensWith(quote, subjects[0].text)) return null;
        return subject
          ? this.say(isMain ? "related.quoteOn" : "related.quoteMention", { subject, quote })
          : this.say("related.quoteLabel", { subject: label.subject, quote });
      case "opinion":
        return subject && this.say("related.opinion", { subject });
      case "time": {
        if (!gap) return null;
        const span = wording.say(`related.${gap.unit}s`, { count: Math.abs(gap.count) });
        const when = wording.say(gap.count > 0 ? "related.later" : "related.earlier", { span });
        if (!subject) return this.say("related.timeLabel", { ...label, when });
        return this.say(isMain ? "related.time" : "related.timeMention", { subject, when });
      }
      case "country": {
        const place = country && this.inSentence([country]);
        if (subject && place) return this.say("related.elsewhere", { subject, country: place });
        if (!country || this.#isEnglish) return null;
        return this.say("related.elsewhereLabel", { subject: label.subject, country: country.text });
      }
      case "angle": {
        const other = angle && this.inSentence([angle]);
        if (subject && other)
          return this.say(angle.isFocus ? "related.angle" : "related.mix", { subject, angle: other });
        // In English a label means a doubtful phrase, and two of those are too many.
        const mayLabel = angle && !this.#isEnglish;
        return mayLabel
          ? this.say("related.angleLabel", {
              subject: wording.list(subjects.map(({ text }) => text)),
              angle: angle.text,
            })
          : null;
      }
    }
  }

  /** The phrases with their articles, if they are in the reader's language and their grammar is known. */
  inSentence(phrases: readonly Words[]): string | null {
    if (!this.#isStoryLanguage || phrases.some(({ article }) => article === "unknown")) return null;
    const wording = this.#wording;
    return wording.list(
      phrases.map(({ text, article }) =>
        article === "definite" ? wording.say("related.definite", { subject: text }) : text,
      ),
    );
  }

  /** A phrase may open the sentence in lower case, or end it with a stop of its own: "the U.S.". */
  say(...message: Parameters<Wording["say"]>): string {
    const sentence = this.#wording.say(...message).replace(/(?<!\.)\.\.$/, ".");
    return sentence.replace(/^\p{Ll}(?!\S*\p{Lu})/u, (letter) => letter.toLocaleUpperCase(this.#wording.locale));
  }
}

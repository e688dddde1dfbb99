import type { Phrase } from "../../phrases/phrase.ts";
import { UNDETERMINED } from "../../text/lexicon.ts";
import type { Wording } from "../../wording/wording.ts";
import type { Angle } from "./angles.ts";
import type { Statement } from "./forms.ts";

type Words = Pick<Phrase, "text" | "article">;

/** Words the reasons for stories of one language. */
export class Sentences {
  readonly #wording: Wording;
  readonly #isStoryLanguage: boolean;

  constructor(wording: Wording, language: string) {
    this.#wording = wording;
    this.#isStoryLanguage = wording.language === (language === UNDETERMINED ? "en" : language);
  }

  /** Null for a form that needs its phrases inside a sentence, where they cannot stand there. */
  statement({ form, subjects, quote = "", gap, country }: Statement, angle: Angle | undefined): string | null {
    const wording = this.#wording;
    const subject = this.inSentence(subjects);
    const label = { subject: wording.list(subjects.map(({ text }) => text)), count: subjects.length };
    switch (form) {
      case "subject":
        return subject ? this.say("related.more", { subject }) : this.say("related.subjectLabel", label);
      case "mention":
        return subject ? this.say("related.mention", { subject }) : this.say("related.mentionLabel", label);
      case "quote":
        return subject
          ? this.say(subjects[0].isMain ? "related.quoteOn" : "related.quoteMention", { subject, quote })
          : this.say("related.quoteLabel", { subject: label.subject, quote });
      case "opinion":
        return subject && this.say("related.opinion", { subject });
      case "time": {
        if (!subject || !gap) return null;
        const span = wording.say(`related.${gap.unit}s`, { count: Math.abs(gap.count) });
        const when = wording.say(gap.count > 0 ? "related.later" : "related.earlier", { span });
        return this.say(subjects[0].isMain && subjects[0].kind !== "noun" ? "related.time" : "related.timeMention", {
          subject,
          when,
        });
      }
      case "country": {
        const place = country && this.inSentence([country]);
        return subject && place ? this.say("related.elsewhere", { subject, country: place }) : null;
      }
      case "angle": {
        const other = angle && this.inSentence([angle]);
        if (subject && other)
          return this.say(angle.isFocus ? "related.angle" : "related.mix", { subject, angle: other });
        // In English a label means a doubtful phrase, and two of those are too many.
        const mayLabel = angle && !(this.#isStoryLanguage && wording.language === "en");
        return mayLabel ? this.say("related.angleLabel", { subject: label.subject, angle: angle.text }) : null;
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

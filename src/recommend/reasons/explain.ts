import type { Phrase } from "../../phrases/phrase.ts";
import type { Wording } from "../../wording/wording.ts";
import type { Policy } from "../policy.ts";
import type { QuotableText } from "../quotable-text.ts";
import type { PickKind } from "../rankers/ranker.ts";
import { eitherAbbreviates } from "./abbreviations.ts";
import { angleOf } from "./angles.ts";
import { sectionOf } from "./circumstances.ts";
import { type Statement, statementsOn } from "./forms.ts";
import { plainReasons } from "./plain.ts";
import { quoteOn } from "./quotes.ts";
import { namesSubject, type ReasonForm, type RelatedReason } from "./reason.ts";
import { Sentences } from "./sentences.ts";
import { candidateSubjects, quotableThemes, sharedSubjects } from "./shared.ts";

export interface Explanation {
  why: string;
  reason: RelatedReason;
}

/** What a statement keeps of its score for each of the last two reasons with its form, and each earlier one with its subject. */
const SAME_FORM = 0.9;
const SAME_SUBJECT = 0.6;

/** Gives the reasons of one list, pick by pick, so that none repeats an earlier one. */
export class Explainer {
  readonly #source: QuotableText;
  readonly #policy: Policy;
  readonly #wording: Wording;
  readonly #given: Explanation[] = [];

  constructor(source: QuotableText, policy: Policy, wording: Wording) {
    this.#source = source;
    this.#policy = policy;
    this.#wording = wording;
  }

  explain(kind: PickKind, pick: QuotableText): Explanation {
    const pinned = kind === "pinned" ? this.#wording.say("related.pinned") : undefined;
    const explanation =
      pinned && this.#isNew(pinned)
        ? { why: pinned, reason: { kind, form: "pinned" as const, shared: [], angles: [], topics: [] } }
        : this.#fromEvidence(kind, pick);
    this.#given.push(explanation);
    const isFurtherPin = pinned && explanation.why !== pinned;
    return isFurtherPin ? { ...explanation, why: `${pinned} ${explanation.why}` } : explanation;
  }

  #fromEvidence(kind: PickKind, pick: QuotableText): Explanation {
    const [source, policy] = [this.#source, this.#policy];
    const { language } = pick.story.collection.model;
    const sentences = new Sentences(this.#wording, language);
    const earlier = this.#given.map(({ reason }) => reason).filter(namesSubject);
    const candidates = candidateSubjects(source, pick);
    const isNamed = (subject: Phrase) => earlier.some((reason) => names(reason, subject));
    const shared = sharedSubjects(candidates, [source, pick], policy, isNamed);
    const angle = angleOf(kind, source, pick, policy);
    const reasonOf = (form: ReasonForm, subjects = shared.slice(0, 1)): RelatedReason => ({
      kind,
      form,
      shared: subjects.map(({ text }) => text),
      angles: angle ? [angle.text] : [],
      topics: angle?.topic ? [angle.topic] : [],
    });

    const statements = statementsOn({ kind, source, pick, shared, angle }, policy)
      .map((statement) => ({ statement, score: statement.score * novelty(statement, earlier) }))
      .filter(({ score }) => score > 0)
      .sort((first, second) => second.score - first.score);
    const isFit = (quote: string) => policy.mayPrint(quote, language) && earlier.every((one) => one.quote !== quote);
    for (const { statement } of statements) {
      const { form, subjects, gap, country } = statement;
      // Quotations are costly to check, so they are looked for only when nothing better is left.
      const quote = form === "quote" ? quoteOn(subjects[0], pick, isFit) : undefined;
      const why = form === "quote" && !quote ? null : sentences.statement(statement, angle, quote);
      if (why !== null && this.#isNew(why))
        return { why, reason: { ...reasonOf(form, subjects), quote, gap, country: country?.country } };
    }

    const onTopic = angle?.kind === "topic" && this.#wording.say("related.topic", { topic: angle.text });
    if (onTopic && this.#isNew(onTopic)) return { why: onTopic, reason: reasonOf("topic") };
    for (const theme of quotableThemes(candidates, [source, pick], policy, isNamed)) {
      const quote = quoteOn(theme, pick, isFit);
      if (quote)
        return { why: sentences.say("related.quote", { quote }), reason: { ...reasonOf("quote", [theme]), quote } };
    }
    const filed = sectionOf(pick.story);
    const section = filed && policy.mayPrint(filed, language) ? filed : undefined;
    let why = "";
    for (why of plainReasons(pick.story.meta, section, this.#wording)) if (this.#isNew(why)) break;
    return { why, reason: { ...reasonOf("plain"), section } };
  }

  #isNew(why: string): boolean {
    return this.#given.every((given) => given.why !== why);
  }
}

/** What a statement keeps of its score after some earlier reasons: 0 if it says nothing new of their subjects. */
function novelty({ form, subjects }: Statement, earlier: RelatedReason[]): number {
  const having = subjects.map((subject) => earlier.filter((reason) => names(reason, subject)));
  const addsNothing = (reasons: RelatedReason[]) => {
    if (form !== "subject" && form !== "mention") return reasons.some((reason) => reason.form === form);
    // A subject that was half of one earlier pair can still stand by itself.
    return reasons.length > 1 || reasons.some(({ shared }) => shared.length === 1 || subjects.length > 1);
  };
  if (having.every(addsNothing)) return 0;
  const sameForm = earlier.slice(-2).filter((reason) => reason.form === form).length;
  return SAME_FORM ** sameForm * SAME_SUBJECT ** Math.max(...having.map(({ length }) => length));
}

/** "Pelosi" is "Nancy Pelosi" again, "tariff" is "tariffs", and "the Harbour Commission" is "the HC". */
function names({ shared }: RelatedReason, { text }: Phrase): boolean {
  return shared.some((other) => other.includes(text) || text.includes(other) || eitherAbbreviates(text, other));
}

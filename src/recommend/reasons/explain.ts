import type { Wording } from "../../wording/wording.ts";
import type { Policy } from "../policy.ts";
import type { PickKind } from "../rankers/ranker.ts";
import type { Reading } from "../reading.ts";
import { angleOf } from "./angles.ts";
import { sectionOf } from "./circumstances.ts";
import { type Link, type Statement, statementsOn } from "./forms.ts";
import type { RelatedReason } from "./reason.ts";
import { Sentences } from "./sentences.ts";

export interface Explanation {
  why: string;
  reason: RelatedReason;
}

/** What a statement keeps of its score for each earlier reason of the list with its form, and with one of its subjects. */
const SAME_FORM = 0.7;
const SAME_SUBJECT = 0.45;

/** Gives the reasons of one list, pick by pick, so that none repeats an earlier one. */
export class Explainer {
  readonly #source: Reading;
  readonly #policy: Policy;
  readonly #wording: Wording;
  readonly #given: Explanation[] = [];

  constructor(source: Reading, policy: Policy, wording: Wording) {
    this.#source = source;
    this.#policy = policy;
    this.#wording = wording;
  }

  explain(kind: PickKind, pick: Reading): Explanation {
    const pinned = kind === "pinned" ? this.#wording.say("related.pinned") : undefined;
    const explanation =
      pinned && this.#isNew(pinned)
        ? { why: pinned, reason: { kind, form: "pinned" as const, shared: [], angles: [], topics: [] } }
        : this.#fromEvidence(kind, pick);
    this.#given.push(explanation);
    const isFurtherPin = pinned && explanation.why !== pinned;
    return isFurtherPin ? { ...explanation, why: `${pinned} ${explanation.why}` } : explanation;
  }

  #fromEvidence(kind: PickKind, pick: Reading): Explanation {
    const source = this.#source;
    const { language } = pick.story.collection.model;
    const link: Link = { kind, source, pick, angle: angleOf(kind, source, pick, this.#policy) };
    const { angle } = link;
    const sentences = new Sentences(this.#wording, language);
    const known = { kind, shared: [], angles: angle ? [angle.text] : [], topics: angle?.topic ? [angle.topic] : [] };

    const statements = statementsOn(link, this.#policy)
      .map((statement) => ({ ...statement, score: statement.score * this.#novelty(statement) }))
      .filter(({ score }) => score > 0)
      .sort((first, second) => second.score - first.score);
    for (const statement of statements) {
      const why = sentences.statement(statement, angle);
      if (why === null || !this.#isNew(why)) continue;
      const { form, subjects, quote, gap, country } = statement;
      const shared = subjects.map(({ text }) => text);
      return { why, reason: { ...known, form, shared, quote, gap, country: country?.country } };
    }

    const filed = sectionOf(pick.story);
    const section = filed && this.#policy.mayPrint(filed, language) ? filed : undefined;
    let why = "";
    for (why of sentences.plain(pick.story.card, section)) if (this.#isNew(why)) break;
    return { why, reason: { ...known, form: "plain", section } };
  }

  /** 0 for a statement that says nothing new of subjects that the list has named. */
  #novelty({ form, subjects }: Statement): number {
    const earlier = this.#given.map(({ reason }) => reason);
    const having = subjects.map(({ text }) =>
      earlier.filter(({ shared }) => shared.some((other) => isSame(other, text))),
    );
    const addsNothing = (reasons: RelatedReason[]) =>
      form === "subject" || form === "mention" ? reasons.length > 0 : reasons.some((reason) => reason.form === form);
    if (having.every(addsNothing)) return 0;
    const sameForm = earlier.filter((reason) => reason.form === form).length;
    return SAME_FORM ** sameForm * SAME_SUBJECT ** Math.max(...having.map(({ length }) => length));
  }

  #isNew(why: string): boolean {
    return this.#given.every((given) => given.why !== why);
  }
}

/** "Pelosi" is "Nancy Pelosi" again, and "tariff" is "tariffs". */
function isSame(first: string, second: string): boolean {
  return first.includes(second) || second.includes(first);
}

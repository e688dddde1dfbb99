import type { AnsweredTable, ColumnAnswer } from "../../core/source-settings.ts";
import { answeredMeaning, answeredVerdict, fieldOfRole, namesThePublic } from "./answers.ts";
import { type Meaning, meaningOf } from "./names.ts";
import { isRestriction, type Verdict, verdictOf, wordingOf } from "./verdict.ts";
import { LONGEST_TERM } from "./vocabulary.ts";
import { isYes } from "./yes-no.ts";

/** A column with more different values than this holds names or prose. */
const MOST_STATES = 16;
/** An instruction that counts in any column, such as one of notes. */
const INSTRUCTION =
  /^\W*(do not publish|don.t publish|not for publication|(under )?embargo(ed)? (until|till)|hold (until|for)|sperrfrist|nicht veröffentlichen|ne pas publier|no publicar)/i;

/** What a value means. `doubt` says when the user must be asked about it; without one, the verdict is applied. */
export interface Judgement {
  verdict: Verdict;
  doubt?: "always" | "if-states" | "if-others-say-yes" | "if-another-table";
}

export type Remembered = AnsweredTable["columns"][number];

/** One column of a table. It judges each value, and collects what is needed to ask the user about the column. */
export class Column {
  readonly name: string;
  readonly meaning: Meaning | null;
  readonly answer: ColumnAnswer | undefined;
  readonly remembered: Remembered | undefined;
  /** Its first different values, with all dates as one. */
  readonly #values = new Map<string, string>();
  /** For each kind of doubt, the first story that was left public despite it. */
  readonly #doubts = new Map<Judgement["doubt"], { value: string; at: string; isTelling: boolean }>();
  #saysYes = false;
  /** Whether some record lacks the key altogether. */
  isSometimesAbsent = false;

  constructor(name: string, answer: ColumnAnswer | undefined, remembered: Remembered | undefined) {
    this.name = name;
    this.meaning = meaningOf(name);
    this.answer = answer;
    this.remembered = answer ? undefined : remembered;
  }

  /** `value` is empty for an empty cell, and for a key that the record lacks. */
  judge(value: string): Judgement {
    if (!this.meaning && !this.answer && !this.remembered) return { verdict: "silent" };
    const byRule = this.#byRule(value);
    const key =
      byRule.verdict === "starts" || byRule.verdict === "ends"
        ? "(a date)"
        : value.slice(0, LONGEST_TERM).toLowerCase();
    if (this.#values.size <= MOST_STATES && !this.#values.has(key))
      this.#values.set(key, value.slice(0, LONGEST_TERM + 1));
    this.#saysYes ||= byRule.verdict === "public" && (isYes(value) || /^\d+$/.test(value));
    if (this.answer) return { verdict: answeredVerdict(this.answer, value) };
    return this.remembered ? byMemory(this.remembered, value, key, byRule) : byRule;
  }

  #byRule(value: string): Judgement {
    const { meaning } = this;
    if (!meaning) return { verdict: "silent" };
    const { strength } = meaning;
    // An unticked box is saved as an empty cell, or not at all.
    if (value === "") return { verdict: "silent", doubt: this.#isOpenFlag ? "if-others-say-yes" : undefined };
    if (strength === "foreign") {
      const { verdict, weight } = wordingOf(value);
      return verdict === "draft" && weight === "strong" ? { verdict, doubt: "always" } : { verdict: "silent" };
    }
    if (strength === "none") {
      if (INSTRUCTION.test(value)) return { verdict: "unknown", doubt: "always" };
      const verdict = this.#values.size > MOST_STATES ? "unknown" : verdictOf(meaning, value);
      return { verdict, doubt: verdict === "public" || verdict === "silent" ? undefined : "if-states" };
    }
    const verdict = verdictOf(meaning, value);
    if (verdict === "unknown" && strength === "certain")
      return { verdict, doubt: value === "1" ? "always" : undefined };
    if (verdict === "unknown") return { verdict, doubt: strength === "clear" ? "always" : "if-states" };
    if (strength !== "faint" || verdict === "public" || verdict === "silent") return { verdict };
    // A lone "1" may be a count.
    return { verdict, doubt: /^[01]$/.test(value) ? "if-states" : "always" };
  }

  noteDoubt({ doubt, verdict }: Judgement, value: string, at: string): void {
    // A value such as "Draft" shows best why the question comes.
    const isTelling = isRestriction(verdict);
    const first = this.#doubts.get(doubt);
    if (!first || (isTelling && !first.isTelling)) this.#doubts.set(doubt, { value, at, isTelling });
  }

  /** The value that has to be asked about, once every record has been seen. */
  openDoubt(isAnsweredTable: boolean): { value: string; at: string } | undefined {
    const when = (doubt: Judgement["doubt"], holds: boolean) => (holds ? this.#doubts.get(doubt) : undefined);
    return (
      when("always", true) ??
      when("if-another-table", !isAnsweredTable) ??
      when("if-states", this.#holdsStates()) ??
      when("if-others-say-yes", this.#saysYes)
    );
  }

  #holdsStates(): boolean {
    const values = this.values.filter(Boolean);
    const weights = values.map((value) => wordingOf(value).weight).filter((weight) => weight !== "none");
    if (this.#values.size > MOST_STATES) return false;
    if (this.meaning?.strength === "none") {
      // "Public" and "Internal" may each mean something else, but hardly both in one column.
      const verdicts = values
        .filter((value) => wordingOf(value).weight !== "none")
        .map((value) => wordingOf(value).verdict);
      const contrasts = verdicts.includes("public") && verdicts.includes("private");
      return (weights.includes("strong") || contrasts) && weights.length * 4 >= values.length;
    }
    if (this.meaning?.strength === "faint" && values.every((value) => /^\d+$/.test(value))) {
      return values.every((value) => Number(value) <= 1);
    }
    const isNumbered = this.meaning?.role === "status" && values.some((value) => /^(0|false)$/i.test(value));
    return weights.length > 0 || this.#saysYes || isNumbered;
  }

  get values(): string[] {
    return [...this.#values.values()];
  }

  /** The values that an answer is given for. */
  get seen(): string[] | null {
    return this.#values.size > MOST_STATES ? null : [...this.#values.keys()];
  }

  get #isOpenFlag(): boolean {
    return this.meaning?.role === "live" || this.meaning?.role === "free";
  }

  get isIgnored(): boolean {
    return (this.answer ?? this.remembered?.answer)?.field === "ignore";
  }

  /** Whether a record may be hidden for lacking this key, as with an unticked "Published" box. */
  get mattersWhenAbsent(): boolean {
    const answer = this.answer ?? this.remembered?.answer;
    return answer ? namesThePublic(answer) : this.#isOpenFlag;
  }

  /** The field that it is read as, or null if it is ignored. */
  get readAs(): string | null {
    const answer = this.answer ?? this.remembered?.answer;
    const meaning = answer ? answeredMeaning(answer) : this.meaning;
    if (!meaning || !["certain", "clear", "likely"].includes(meaning.strength)) return null;
    const says = (value: string) => value !== "" && verdictOf(meaning, value) !== "unknown";
    return meaning.strength !== "likely" || this.values.some(says) ? fieldOfRole(meaning.role) : null;
  }
}

/**
 * Applies the user's answer from an earlier import to the values that it was given for. A new value can hide a story,
 * but never publish one.
 */
function byMemory({ answer, seen }: Remembered, value: string, key: string, byRule: Judgement): Judgement {
  const verdict = answeredVerdict(answer, value);
  const isSure = !byRule.doubt;
  if (isSure && verdict === byRule.verdict) return byRule;
  const isCovered = seen ? seen.includes(key) : !isRestriction(byRule.verdict);
  if (isCovered) return { verdict, doubt: "if-another-table" };
  if (value === "" || (isSure && isRestriction(byRule.verdict))) return byRule;
  if (isRestriction(verdict) || verdict === "unknown") return { verdict, doubt: "if-another-table" };
  return isSure && byRule.verdict !== "unknown" ? byRule : { verdict: "unknown", doubt: "always" };
}

import { isDeepStrictEqual } from "node:util";
import { BywayError } from "../../core/errors.ts";
import type { ReadOptions } from "../../core/record.ts";
import type { AnsweredTable } from "../../core/source-settings.ts";
import { cleanLine } from "../clean.ts";
import { readLatest } from "../dates.ts";
import { LIMITS } from "../limits.ts";
import type { RawRecord } from "../raw-record.ts";
import { FIRST_ZONE } from "../time-zone.ts";
import { MEMBERS_ONLY, whyHidden } from "../visibility.ts";
import { answerFor, namesThePublic, stateEntries } from "./answers.ts";
import type { RecordFields } from "./cells.ts";
import { Column, type Judgement } from "./column.ts";
import { isSameTable, TableFingerprint } from "./fingerprint.ts";
import { isStateName } from "./names.ts";
import { stateQuestion } from "./question.ts";
import { isRestriction } from "./verdict.ts";

const MOST_REMEMBERED = 100;

interface JudgedColumn extends Judgement {
  column: Column;
  value: string;
}

/**
 * Reads each record's publication state from the columns of one table. Clear values take effect at once. Unclear ones
 * become a question at the end, when whole columns have been seen. An import stores nothing before that.
 */
export class StateReader {
  readonly #options: ReadOptions;
  readonly #earlier: AnsweredTable | undefined;
  readonly #columns = new Map<string, Column>();
  /** Columns whose absence may hide a record, since Airtable leaves out an unticked box. */
  readonly #expected = new Set<Column>();
  /** Whether `--map` names a column that says which records are public. */
  readonly #hasGate: boolean;
  #lackedGate = false;
  readonly #fingerprint = new TableFingerprint();
  readonly #read = new Map<string, string>();
  readonly #warnings = new Map<string, string>();
  /** The first public record, which lacks every key that turns up later. */
  #firstPublic: string | undefined;

  constructor(options: ReadOptions, earlier?: AnsweredTable) {
    this.#options = options;
    this.#earlier = earlier;
    this.#hasGate = stateEntries(options.map).some(([field, entry]) => field === "live" && entry !== "");
    for (const { name, answer, isSometimesAbsent } of earlier?.columns ?? []) {
      if (isSometimesAbsent && namesThePublic(answer)) this.#expected.add(this.#column(name));
    }
  }

  /** The record with `status`, `access` and `holds` set from its fields. */
  settle(raw: RawRecord, options: ReadOptions): RawRecord {
    const { fields } = raw;
    if (!fields) return raw;
    for (const [name, field] of fields.read) this.#read.set(name, field);
    this.#fingerprint.add(raw);
    const judged = this.#judge(fields, raw.published);
    const sure = judged.filter(({ doubt }) => !doubt || doubt === "if-another-table");
    const isSaidPublic = sure.some(
      ({ verdict, column }) => verdict === "public" && /^(status|live)$/.test(column.readAs ?? ""),
    );
    const settled = this.#apply(raw, sure, options);
    const isUnset = !isSaidPublic && fields.unsetDates.some((name) => !this.#column(name).isIgnored);
    if (this.#lacksGate(judged) || isUnset || fields.signs.includes("draft")) settled.status ??= "draft";
    if (fields.signs.includes("paid")) settled.access ??= "paid";

    const reason = whyHidden(settled.status, settled.access);
    const isTakenIn = !reason || (reason === MEMBERS_ONLY && options.includePaid);
    if (isTakenIn) this.#firstPublic ??= raw.at;
    for (const cell of judged) {
      const matters = isTakenIn ? isPressing(cell, isSaidPublic, options) : cell.doubt === "if-another-table";
      if (cell.doubt && matters) cell.column.noteDoubt(cell, cell.value, raw.at);
    }
    return settled;
  }

  /** Throws the question, if there is one. `isSameSource` holds where the user named the source, and not a file's name. */
  conclude(isSameSource: boolean): { answered: AnsweredTable | undefined; warnings: string[] } {
    const columns = [...this.#columns.values()];
    const fingerprint = this.#fingerprint.of([...this.#read.keys(), ...this.#columns.keys()]);
    const isAnsweredTable = this.#earlier !== undefined && (isSameSource || isSameTable(fingerprint, this.#earlier));
    const doubts = columns.flatMap((column) => {
      const doubt = column.openDoubt(isAnsweredTable);
      return doubt ? [{ column, ...doubt }] : [];
    });
    if (doubts.length > 0) throw stateQuestion(doubts);

    const kept = isAnsweredTable ? (this.#earlier?.columns ?? []) : [];
    const given = columns.flatMap(({ name, answer, seen, isSometimesAbsent }) => {
      if (!answer) return [];
      const same = kept.find((old) => old.name === name && isDeepStrictEqual(old.answer, answer));
      const isAbsent = isSometimesAbsent || this.#lackedGate || same?.isSometimesAbsent === true;
      const values =
        seen && [...new Set([...seen, ...(isAbsent ? [""] : []), ...(same?.seen ?? [])])].slice(0, MOST_REMEMBERED);
      return [{ name, answer, seen: values, isSometimesAbsent: isAbsent }];
    });
    const all = [...kept.filter((old) => !given.some(({ name }) => name === old.name)), ...given];
    return {
      answered: all.length > 0 ? { columns: all, ...fingerprint } : undefined,
      warnings: [...this.#warnings.values()],
    };
  }

  /** Each field, with what it was read as, or null. */
  get fields(): [string, string | null][] {
    return [
      ...this.#read,
      ...[...this.#columns].flatMap(([name, column]): [string, string | null][] =>
        this.#read.has(name) ? [] : [[name, column.readAs]],
      ),
    ];
  }

  #judge({ cells, hasDefaults }: RecordFields, published: string | undefined): JudgedColumn[] {
    const absent = new Set(hasDefaults ? [] : this.#expected);
    const present = cells.map(([name, value]): [Column, string] => [this.#column(name), value]);
    for (const [column] of present) {
      absent.delete(column);
      if (!hasDefaults) this.#expect(column);
    }
    for (const column of absent) column.isSometimesAbsent = true;
    return [...present, ...[...absent].map((column): [Column, string] => [column, ""])].map(([column, value]) => {
      const { verdict, doubt } = column.judge(value);
      // The date of publication is read as such, and reported if it cannot be.
      if (value === "" || !published?.startsWith(value) || isRestriction(verdict) || column.answer)
        return { verdict, doubt, column, value };
      return { verdict: "silent", doubt: verdict === "unknown" ? "if-others-say-yes" : undefined, column, value };
    });
  }

  #expect(column: Column): void {
    if (this.#expected.has(column) || !column.mattersWhenAbsent) return;
    this.#expected.add(column);
    if (!this.#firstPublic || column.answer) return;
    column.noteDoubt(
      { verdict: "silent", doubt: column.remembered ? "always" : "if-others-say-yes" },
      "",
      this.#firstPublic,
    );
  }

  #lacksGate(judged: JudgedColumn[]): boolean {
    const lacks = this.#hasGate && !judged.some(({ column }) => column.answer && column.mattersWhenAbsent);
    this.#lackedGate ||= lacks;
    return lacks;
  }

  #column(name: string): Column {
    const known = this.#columns.get(name);
    if (known) return known;
    const remembered = this.#earlier?.columns.find((old) => old.name === name);
    const column = new Column(name, answerFor(name, this.#options.map), remembered);
    // Keys may be data, such as ids or dates, and then there is no end to them.
    if (this.#columns.size >= LIMITS.columns && !isStateName(name) && !column.answer) return column;
    if (this.#columns.size >= 2 * LIMITS.columns) {
      throw new BywayError("bad-input", `The records are past the limit of ${LIMITS.columns} different fields.`);
    }
    this.#columns.set(name, column);
    return column;
  }

  #apply(raw: RawRecord, judged: JudgedColumn[], options: ReadOptions): RawRecord {
    const settled = { ...raw };
    for (const { verdict, value, column } of judged) {
      const name = cleanLine(column.name);
      if (verdict === "paid") settled.access ??= "paid";
      else if (isRestriction(verdict)) settled.status ??= verdict;
      else if (verdict === "starts") settled.holds = [...(settled.holds ?? []), value];
      else if (verdict === "ends") {
        const end = endOf(value, options);
        if (end <= Date.now()) settled.status ??= "expired";
        else if (!settled.expires || end < Date.parse(settled.expires)) settled.expires = new Date(end).toISOString();
      } else if (verdict === "unknown") {
        if (column.readAs === "access") settled.access = value;
        else settled.status ??= value;
        const shown = cleanLine(value).slice(0, 30);
        if (whyHidden(value)?.startsWith("unknown")) {
          this.#warn(
            name,
            `Stories with "${shown}" in "${name}" are left out. If they are public, say so with --map "live=${name}:${shown}".`,
          );
        }
      }
    }
    return settled;
  }

  #warn(column: string, message: string): void {
    if (!this.#warnings.has(column)) this.#warnings.set(column, message);
  }
}

function isPressing(
  { verdict, value, doubt, column }: JudgedColumn,
  isSaidPublic: boolean,
  options: ReadOptions,
): boolean {
  // A start date in the past hides nothing, whatever the column means.
  if (verdict === "starts") return (readLatest(value, options) ?? 0) > Date.now();
  // If one column plainly says "published", an unknown status in another is taken for a workflow step.
  const isStep =
    verdict === "unknown" && column.meaning?.role === "status" && (doubt === "if-states" || /^\d+$/.test(value));
  return !(isSaidPublic && isStep);
}

/** An end date with no time zone counts from the earliest zone. */
function endOf(date: string, { dateOrder, timeZone = FIRST_ZONE }: ReadOptions): number {
  return readLatest(date, { dateOrder, timeZone }) ?? 0;
}

import { BywayError } from "../../core/errors.ts";
import type { ReadOptions } from "../../core/record.ts";
import type { AnsweredTable } from "../../core/source-settings.ts";
import { cleanLine } from "../clean.ts";
import { readLatest } from "../dates.ts";
import type { Draft } from "../draft.ts";
import { squeezeName } from "../fields.ts";
import { LIMITS } from "../limits.ts";
import { MEMBERS_ONLY, whyHidden } from "../visibility.ts";
import { answerFor, stateEntries } from "./answers.ts";
import type { Cell, RecordFields } from "./cells.ts";
import { Column, type Judgement } from "./column.ts";
import { isSameTable, TableFingerprint } from "./fingerprint.ts";
import { stateQuestion } from "./question.ts";
import { isRestriction } from "./verdict.ts";

interface Judged extends Judgement {
  column: Column;
  value: string;
}

/**
 * Reads the state of each record of one table from its fields. What is understood takes effect at once. What is in
 * doubt is asked at the end, when each column can be seen whole. An import stores nothing before that.
 */
export class Survey {
  readonly #options: ReadOptions;
  readonly #earlier: AnsweredTable | undefined;
  readonly #columns = new Map<string, Column>();
  /** The columns whose absence from a record may mark it. */
  readonly #expected: Column[] = [];
  /** The same, as answers name them. */
  readonly #awaited: string[];
  readonly #fingerprint = new TableFingerprint();
  readonly #read = new Map<string, string>();
  readonly #warnings = new Map<string, string>();
  /** The first public record, which lacks every key that turns up later. */
  #firstPublic: string | undefined;

  constructor(options: ReadOptions, earlier?: AnsweredTable) {
    this.#options = options;
    this.#earlier = earlier;
    // Airtable leaves out an unticked box, so a key that was named may be in no record at all.
    const named = stateEntries(options.map).flatMap(([field, entry]) =>
      field === "live" && /^[^:]+$/.test(entry) ? entry : [],
    );
    this.#awaited = [
      ...named,
      ...(earlier?.columns.filter(({ seen }) => seen?.includes("")).map(({ name }) => name) ?? []),
    ];
  }

  /** The draft with the status, access and embargo that its fields give it. */
  settle(draft: Draft, options: ReadOptions): Draft {
    const { fields } = draft;
    if (!fields) return draft;
    for (const [name, field] of fields.read) this.#read.set(name, field);
    this.#fingerprint.add(draft);
    const judged = this.#cellsOf(fields).flatMap(([name, value]): Judged[] => {
      const column = this.#column(name, fields);
      const judgement = column.judge(value);
      // The date of publication is read, and reported if it cannot be, as such.
      const isDate = value === draft.published && !isRestriction(judgement.verdict);
      return isDate ? [] : [{ ...judgement, column, value }];
    });
    const sure = judged.filter(({ doubt }) => !doubt || doubt === "if-another-table");
    const isSaidPublic = sure.some(
      ({ verdict, column }) => verdict === "public" && /^(status|live)$/.test(column.readAs ?? ""),
    );
    const settled = this.#apply(draft, sure, options);
    if (fields.lacksPublication && !isSaidPublic && !this.#isSetAside(fields)) settled.status ??= "draft";

    const reason = whyHidden(settled.status, settled.access);
    const isTakenIn = !reason || (reason === MEMBERS_ONLY && options.includePaid);
    for (const cell of judged) {
      // Beside a plain "published", an unknown word in another column is one more step of the workflow.
      const isOutweighed =
        isSaidPublic &&
        cell.verdict === "unknown" &&
        cell.doubt === "if-states" &&
        cell.column.meaning?.role === "status";
      if (
        cell.doubt &&
        (isTakenIn || cell.doubt === "if-another-table") &&
        !isOutweighed &&
        isPressing(cell, options)
      ) {
        cell.column.noteDoubt(cell, cell.value, draft.at);
      }
    }
    if (isTakenIn) this.#firstPublic ??= draft.at;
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
    const given = columns.flatMap(({ name, answer, seen }) => {
      const same = kept.find((old) => old.name === name && JSON.stringify(old.answer) === JSON.stringify(answer));
      return answer
        ? [{ name, answer, seen: seen && [...new Set([...seen, ...(same?.seen ?? [])])].slice(0, 100) }]
        : [];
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

  #cellsOf({ cells, hasDefaults }: RecordFields): Cell[] {
    const expected = new Set([...this.#awaited, ...(hasDefaults ? [] : this.#expected.map(({ name }) => name))]);
    for (const [name] of cells) expected.delete(name);
    if (expected.size === 0) return cells;
    const present = new Set(cells.map(([name]) => squeezeName(name)));
    return [
      ...cells,
      ...[...expected].filter((name) => !present.has(squeezeName(name))).map((name): Cell => [name, ""]),
    ];
  }

  #column(name: string, { hasDefaults }: RecordFields): Column {
    const known = this.#columns.get(name);
    if (known) return known;
    const column = new Column(
      name,
      answerFor(name, this.#options.map),
      this.#earlier?.columns.find((old) => old.name === name),
    );
    // Keys may be data, such as ids or dates, and then there is no end to them.
    if (this.#columns.size >= LIMITS.columns && (column.meaning?.strength ?? "none") === "none" && !column.answer)
      return column;
    if (this.#columns.size >= 2 * LIMITS.columns) {
      throw new BywayError("bad-input", `The records are past the limit of ${LIMITS.columns} different fields.`);
    }
    this.#columns.set(name, column);
    if (column.mattersWhenAbsent && !hasDefaults) {
      this.#expected.push(column);
      if (this.#firstPublic) column.noteDoubt(column.judge(""), "", this.#firstPublic);
    }
    return column;
  }

  #isSetAside({ read }: RecordFields): boolean {
    return [...this.#columns.values()].some(({ name, readAs }) => read.get(name) === "published" && readAs === null);
  }

  #apply(draft: Draft, judged: Judged[], options: ReadOptions): Draft {
    const settled = { ...draft };
    for (const { verdict, value, column } of judged) {
      const name = cleanLine(column.name);
      if (verdict === "paid") settled.access ??= "paid";
      else if (isRestriction(verdict)) settled.status ??= verdict;
      else if (verdict === "starts") settled.holds = [...(settled.holds ?? []), value];
      else if (verdict === "ends" && !isAhead(value, options)) settled.status ??= "expired";
      else if (verdict === "ends") {
        this.#warn(name, `Stories with a date ahead in "${name}" stay public until the first import after that date.`);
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

/** A start that has passed, or an end that has not, hides nothing whatever it means. */
function isPressing({ verdict, value }: Judged, options: ReadOptions): boolean {
  return verdict === "starts" ? isAhead(value, options) : verdict !== "ends" || !isAhead(value, options);
}

function isAhead(date: string, options: ReadOptions): boolean {
  return (readLatest(date, options) ?? 0) > Date.now();
}

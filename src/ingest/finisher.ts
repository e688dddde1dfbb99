import type { Entry, ReadOptions } from "../core/record.ts";
import { cleanLine } from "./clean.ts";
import { FieldWarnings } from "./field-warnings.ts";
import { finish, type RawEntry, type RawRecord } from "./raw-record.ts";
import { pageSiteName } from "./source.ts";
import { StateReader } from "./states/state-reader.ts";
import { checkTimeZone } from "./time-zone.ts";

/** Turns one input's raw records into entries, applying the user's options and their answers from earlier imports. */
export class Finisher {
  readonly #options: ReadOptions;
  readonly #fileName: string | undefined;
  readonly #warnings = new FieldWarnings();
  /** One for each table, by the name that its answers are remembered under. */
  readonly #stateReaders = new Map<string, StateReader>();

  /** `fileName` stands in for the source of a file or folder. Records that are pushed have none. */
  constructor(options: ReadOptions, fileName?: string) {
    if (options.timeZone !== undefined) checkTimeZone(options.timeZone);
    this.#options = options;
    this.#fileName = fileName;
  }

  finish(item: RawEntry): Entry {
    if (item.kind !== "raw") return item;
    const options = {
      ...this.#options,
      dateOrder: item.dateOrder ?? this.#options.dateOrder,
      timeZone: this.#zoneOf(item),
    };
    const raw = item.fields ? this.#stateReaderOf(item).settle(item, options) : item;
    return this.#warnings.note(raw, finish(raw, options), options);
  }

  /** Call after the last record. Throws if a column needs the user's answer, and otherwise yields the warnings. */
  *conclude(): Generator<Entry> {
    const { context } = this.#options;
    for (const [table, stateReader] of this.#stateReaders) {
      const { answered, warnings } = stateReader.conclude(
        context?.source !== undefined || this.#fileName === undefined,
      );
      if (answered) context?.answers.set(table, answered);
      for (const [key, field] of stateReader.fields) {
        const name = cleanLine(key).slice(0, 80);
        if (name) context?.fields.set(name, field ?? context.fields.get(name) ?? null);
      }
      for (const message of warnings) yield { kind: "warning", message };
    }
    yield* this.#warnings.warnings();
  }

  #stateReaderOf({ source, file }: RawRecord): StateReader {
    const { context } = this.#options;
    const table = `${context?.source ?? this.#fileName ?? source ?? ""}\n${file ?? ""}`;
    const stateReader = this.#stateReaders.get(table) ?? new StateReader(this.#options, context?.answers.get(table));
    this.#stateReaders.set(table, stateReader);
    return stateReader;
  }

  /** Unrelated files may share a name, so a file's zone is kept together with the site that its stories link to. */
  #zoneOf({ source, url }: RawRecord): string | undefined {
    const { context, timeZone, baseUrl } = this.#options;
    if (!context || (!timeZone && context.timeZones.size === 0)) return timeZone;
    const name =
      context.source ?? source ?? JSON.stringify([this.#fileName, pageSiteName(url) ?? pageSiteName(baseUrl)]);
    if (timeZone) context.timeZones.set(name, timeZone);
    return context.timeZones.get(name);
  }
}

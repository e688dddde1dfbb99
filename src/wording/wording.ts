import { type MessageFormatElement, parse } from "@formatjs/icu-messageformat-parser";
import { type Formatters, formatToParts, IntlMessageFormat } from "intl-messageformat";
import type { Catalogue, MessageKey } from "./catalogues/en.ts";

export type Values = Record<string, string | number | Date>;

/** Something to say, in no language yet. */
export interface Message {
  key: MessageKey;
  values?: Values;
}

/** The first use of `Intl` loads the list of all locales, which is a twentieth of a one-off answer. Spanish needs it: "e Italia". */
const AND: Record<string, string> = { en: " and ", de: " und ", fr: " et ", id: " dan " };

/** What Byway says to readers, in one locale. */
export class Wording {
  readonly locale: string;
  /** The locale without its script or region, as a story's language is given. */
  readonly language: string;
  readonly catalogue: Catalogue;
  readonly #formats = new Map<MessageKey, (values?: Values) => string>();
  #lists?: Intl.ListFormat;

  constructor(locale: string, catalogue: Catalogue) {
    this.locale = locale;
    this.language = locale.split("-")[0];
    this.catalogue = catalogue;
  }

  /** Values are inserted as they are: braces and markup in them mean nothing. */
  say(key: MessageKey, values?: Values): string {
    const format = this.#formats.get(key) ?? compileMessage(parseMessage(this.catalogue[key]), this.locale);
    this.#formats.set(key, format);
    return format(values);
  }

  /** One sentence after another, or null if there is nothing to say. */
  sayAll(messages: readonly Message[]): string | null {
    return messages.map(({ key, values }) => this.say(key, values)).join(" ") || null;
  }

  /** "ferries and tides". */
  list(items: readonly string[]): string {
    if (items.length < 2) return items.join("");
    if (items.length === 2 && Object.hasOwn(AND, this.locale)) return items.join(AND[this.locale]);
    this.#lists ??= new Intl.ListFormat(this.locale);
    return this.#lists.format(items);
  }
}

/** Throws if the message is not valid ICU MessageFormat. */
export function parseMessage(message: string): MessageFormatElement[] {
  return parse(message, { ignoreTag: true });
}

/** The `IntlMessageFormat` constructor would load the list of all locales, even for a message with no number or date. */
export function compileMessage(elements: MessageFormatElement[], locale: string): (values?: Values) => string {
  const made = formatters();
  return (values) =>
    formatToParts(elements, locale, made, IntlMessageFormat.formats, values)
      .map(({ value }) => value)
      .join("");
}

/** Dates are in UTC, so that every server words a story alike. A formatter is slow to make, so each is kept. */
function formatters(): Formatters {
  return {
    getNumberFormat: remembered(
      (locale, options) => new Intl.NumberFormat(locale, options as Intl.NumberFormatOptions),
    ),
    getDateTimeFormat: remembered(
      (locale, options) => new Intl.DateTimeFormat(locale, { ...options, timeZone: "UTC" }),
    ),
    getPluralRules: remembered((locale, options) => new Intl.PluralRules(locale, options)),
  };
}

function remembered<Given extends unknown[], Made>(make: (...given: Given) => Made): (...given: Given) => Made {
  const made = new Map<string, Made>();
  return (...given) => {
    const key = JSON.stringify(given);
    const known = made.get(key) ?? make(...given);
    made.set(key, known);
    return known;
  };
}

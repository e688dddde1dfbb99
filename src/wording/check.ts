import {
  isLiteralElement,
  isPluralElement,
  isPoundElement,
  isSelectElement,
  type MessageFormatElement,
  TYPE,
} from "@formatjs/icu-messageformat-parser";
import { BywayError, messageOf } from "../core/errors.ts";
import { CATALOGUES } from "./catalogues/catalogues.ts";
import { type Catalogue, en, type MessageKey } from "./catalogues/en.ts";
import { compileMessage, parseMessage, type Values } from "./wording.ts";

type Kind = "text" | "number" | "date";

const LONGEST_MESSAGE = 1000;
const FAULTS_SHOWN = 5;
const KINDS: Partial<Record<TYPE, Kind>> = {
  [TYPE.number]: "number",
  [TYPE.plural]: "number",
  [TYPE.date]: "date",
  [TYPE.time]: "date",
};
const EXAMPLES: Record<Kind, Values[string]> = { text: "text", number: 2, date: new Date(0) };

/** A publisher's messages, once it is sure that none can fail in front of a reader. */
export function checkCatalogue(given: unknown, locale: string): Partial<Catalogue> {
  const entries = typeof given === "object" && given !== null && !Array.isArray(given) ? Object.entries(given) : [];
  if (entries.length === 0) {
    throw new BywayError("bad-input", "A catalogue is a JSON object of messages, as `byway wording show en` prints.");
  }
  const faults = entries.flatMap(([key, message]) => {
    const fault = faultIn(key, message, locale);
    return fault ? `"${key.slice(0, 80)}" ${fault}.` : [];
  });
  if (faults.length === 0) return Object.fromEntries(entries);
  const more = faults.length > FAULTS_SHOWN ? [`And ${faults.length - FAULTS_SHOWN} more.`] : [];
  throw new BywayError(
    "bad-input",
    ["The catalogue has faults:", ...faults.slice(0, FAULTS_SHOWN), ...more].join("\n  "),
  );
}

export function missingFrom(messages: Partial<Catalogue>): string[] {
  return Object.keys(en).filter((key) => !(key in messages));
}

function faultIn(key: string, message: unknown, locale: string): string | undefined {
  if (!Object.hasOwn(en, key)) return "is not one of Byway's messages. `byway wording show en` lists them";
  if (typeof message !== "string" || message.trim() === "") return "must be text, and not empty";
  if (message.length > LONGEST_MESSAGE) return `is longer than ${LONGEST_MESSAGE} characters`;
  const known = argumentsOf(key as MessageKey);
  try {
    const elements = parseMessage(message);
    for (const element of walk(elements)) {
      if (isLiteralElement(element) && /[{}]/.test(element.value)) {
        return "would print a brace. A straight apostrophe before { turns it off, so write ’";
      }
      if (isLiteralElement(element) || isPoundElement(element)) continue;
      const [kind, usedAs] = [known.get(element.value), KINDS[element.type]];
      const choice = [...known.keys()].map((name) => `{${name}}`).join(", ") || "no arguments";
      if (!kind) return `uses {${element.value}}, but has ${choice}`;
      if (usedAs ? usedAs !== kind : kind === "date")
        return `uses {${element.value}} wrongly: it is of the type ${kind}`;
      // A wrong style of number or date shows only when it is used.
      compileMessage([element], locale)(Object.fromEntries([...known].map(([name, of]) => [name, EXAMPLES[of]])));
    }
  } catch (error) {
    return `is not valid ICU MessageFormat (${messageOf(error).toLowerCase().replaceAll("_", " ")})`;
  }
  return undefined;
}

/** Those that any built-in catalogue uses. */
function argumentsOf(key: MessageKey): Map<string, Kind> {
  const kinds = new Map<string, Kind>();
  for (const catalogue of Object.values(CATALOGUES)) {
    for (const element of walk(parseMessage(catalogue[key]))) {
      if (isLiteralElement(element) || isPoundElement(element)) continue;
      kinds.set(element.value, KINDS[element.type] ?? kinds.get(element.value) ?? "text");
    }
  }
  return kinds;
}

function* walk(elements: MessageFormatElement[]): Generator<MessageFormatElement> {
  for (const element of elements) {
    yield element;
    if (!isPluralElement(element) && !isSelectElement(element)) continue;
    for (const { value } of Object.values(element.options)) yield* walk(value);
  }
}

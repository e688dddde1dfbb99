import { BywayError, messageOf } from "../../core/errors.ts";
import { decode } from "../../ingest/decode.ts";
import { parseJson } from "../../ingest/formats/json-syntax.ts";
import { fileBytes, wholeText } from "../../ingest/streams.ts";
import { readCatalogues, saveCatalogues } from "../../store/catalogues.ts";
import { CATALOGUES } from "../../wording/catalogues/catalogues.ts";
import type { Catalogue } from "../../wording/catalogues/en.ts";
import { checkCatalogue, missingFrom } from "../../wording/check.ts";
import { checkLocale } from "../../wording/locale.ts";
import { type OwnCatalogues, Wordings } from "../../wording/wordings.ts";
import type { Workspace } from "../runtime/workspace.ts";

export interface CatalogueSummary {
  locale: string;
  builtIn: boolean;
  /** How many of its messages are the publisher's. */
  own: number;
  /** The keys of messages that Byway has gained since it was added. They are said in English. */
  missing: string[];
}

const LONGEST_FILE = 256 * 1024;

export async function listCatalogues({ store }: Workspace): Promise<CatalogueSummary[]> {
  const own = await readCatalogues(store.db);
  return new Wordings(own).locales.map((locale) => summarise(locale, own));
}

/** Every message of a locale, to translate or to change. */
export async function showCatalogue({ store }: Workspace, locale: string): Promise<Catalogue> {
  return new Wordings(await readCatalogues(store.db)).choose(locale).catalogue;
}

/** Takes the messages, or the path of a JSON file of them, in place of any that were added for this locale before. */
export async function addCatalogue(
  { store }: Workspace,
  tag: string,
  given: string | Record<string, string>,
): Promise<CatalogueSummary> {
  const locale = checkLocale(tag);
  const messages = checkCatalogue(typeof given === "string" ? await readJson(given) : given, locale);
  return store.change(async (db) => {
    const own = { ...(await readCatalogues(db)), [locale]: messages };
    const summary = summarise(locale, own);
    if (summary.missing.length > 0) {
      const next = "A new language needs them all: start from `byway wording show en`.";
      throw new BywayError("bad-input", `The catalogue lacks ${summary.missing.join(", ")}. ${next}`);
    }
    await saveCatalogues(db, own);
    return summary;
  });
}

export async function removeCatalogue({ store }: Workspace, tag: string): Promise<void> {
  const locale = checkLocale(tag);
  await store.change(async (db) => {
    const { [locale]: removed, ...others } = await readCatalogues(db);
    if (!removed)
      throw new BywayError("not-found", `You have added no catalogue for ${locale}. See \`byway wording\`.`);
    await saveCatalogues(db, others);
  });
}

function summarise(locale: string, own: OwnCatalogues): CatalogueSummary {
  const missing = missingFrom(new Wordings(own).messagesOf(locale));
  return { locale, builtIn: locale in CATALOGUES, own: Object.keys(own[locale] ?? {}).length, missing };
}

async function readJson(path: string): Promise<unknown> {
  try {
    const decoded = await decode(fileBytes(path), {});
    const text = await wholeText(decoded.text, "A catalogue", LONGEST_FILE);
    if (decoded.invalid > 0) throw new Error(`it is not ${decoded.encoding} text`);
    return parseJson(text);
  } catch (cause) {
    throw new BywayError("bad-input", `Cannot read ${path}: ${messageOf(cause)}. Give a UTF-8 JSON file.`, { cause });
  }
}

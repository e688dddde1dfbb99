import { LRUCache } from "lru-cache";
import { BywayError } from "../core/errors.ts";
import { CATALOGUES } from "./catalogues/catalogues.ts";
import { type Catalogue, en } from "./catalogues/en.ts";
import { checkLocale, lineageOf } from "./locale.ts";
import { Wording } from "./wording.ts";

/** A publisher's catalogues, by locale. */
export type OwnCatalogues = Record<string, Partial<Catalogue>>;

const MOST_CACHED = 50;

/** The built-in catalogues, under a publisher's own. */
export class Wordings {
  readonly #own: OwnCatalogues;
  readonly #cache = new LRUCache<string, Wording>({ max: MOST_CACHED });

  constructor(own: OwnCatalogues = {}) {
    this.#own = own;
  }

  get locales(): string[] {
    return [...new Set([...Object.keys(CATALOGUES), ...Object.keys(this.#own)])].sort();
  }

  /** The locale that was asked for. If none was, the story's language, or English if there is no wording for that. */
  choose(asked: string | undefined, language?: string | null): Wording {
    if (asked === undefined) return (language && this.#find(language)) || this.#make("en");
    const locale = checkLocale(asked);
    const wording = this.#find(locale);
    if (wording) return wording;
    const next = `Choose one of ${this.locales.join(", ")}. You can add another with \`byway wording add\`.`;
    throw new BywayError("usage", `There is no wording for the locale "${locale}". ${next}`);
  }

  /** Those for "de-AT" go over those for "de", and a publisher's over Byway's. */
  messagesOf(locale: string): Partial<Catalogue> {
    return Object.assign({}, ...lineageOf(locale).flatMap((tag) => [CATALOGUES[tag], this.#own[tag]]));
  }

  /** A catalogue for "pt-BR" also serves "pt" and "pt-PT", unless they have their own. */
  #find(locale: string): Wording | undefined {
    const { locales } = this;
    const lineage = lineageOf(locale);
    if (lineage.some((tag) => locales.includes(tag))) return this.#make(locale);
    const sibling = locales.find((tag) => tag.startsWith(`${lineage[0]}-`));
    return sibling === undefined ? undefined : this.#make(sibling);
  }

  /** English fills in for messages that Byway gained after a publisher wrote a catalogue. */
  #make(locale: string): Wording {
    let wording = this.#cache.get(locale);
    if (!wording) {
      wording = new Wording(locale, { ...en, ...this.messagesOf(locale) });
      this.#cache.set(locale, wording);
    }
    return wording;
  }
}

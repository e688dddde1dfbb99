import type { Meaning } from "../../geo/geoparser/usage.ts";
import type { DoubtfulName } from "../../geo/identity/doubts.ts";
import { type Geotags, nameHash } from "../../geo/identity/geotags.ts";
import { wilsonInterval } from "../../math/wilson.ts";
import { termsOf } from "../../text/document.ts";
import { tokenise } from "../../text/tokenised-text.ts";
import type { Catalog } from "../corpus/catalog.ts";

/** The share of the stories with a name that use it mainly as a place: surely more for a town, and less for a club. */
const SHARE = { place: 0.2, other: 0.1 };
/** A newsroom is the only link to its town for at least this many stories, and this share of the archive. */
const NEWSROOM = { stories: 5, share: 0.002 };

/** Counts how the archive's stories use each name. The counts are sums, so the order of the stories does not matter. */
export class ArchiveNames {
  readonly #catalog: Catalog;
  readonly #asPlace = new Map<number, number>();
  readonly #otherwise = new Map<number, number>();
  readonly #asDateline = new Map<number, number>();
  readonly #neutral = new Map<number, number>();
  readonly #asWord = new Map<string, number>();
  #stories = 0;

  constructor(catalog: Catalog) {
    this.#catalog = catalog;
  }

  /** Adds a story to the counts or, with -1, takes it out. */
  count({ names }: Geotags, change: 1 | -1): void {
    if (!names) return;
    this.#stories += change;
    addTo(this.#asPlace, names.asPlace, change);
    addTo(this.#otherwise, names.otherwise, change);
    addTo(this.#neutral, names.neutral, change);
    addTo(this.#asDateline, names.asDateline, change);
  }

  /** Whether a story that leaves some doubt about a name can be taken to be about the place. */
  bearsOut({ key, doubt }: DoubtfulName, language: string | null): boolean {
    switch (doubt) {
      case "decisive":
        return false;
      case "dateline":
        return !this.#isNewsroom(key);
      case "strong":
        return this.meaningOf(key, language) === "place";
      case "slight":
        return this.meaningOf(key, language) !== "other";
    }
  }

  meaningOf(key: string, language: string | null): Meaning {
    const hash = nameHash(key);
    const asPlace = this.#asPlace.get(hash) ?? 0;
    const named = asPlace + (this.#otherwise.get(hash) ?? 0);
    const neutral = (this.#neutral.get(hash) ?? 0) + (this.#asDateline.get(hash) ?? 0);
    const stories = Math.max(named, this.#storiesWithWord(key, language) - neutral);
    if (stories <= 1) return "unclear";
    if (wilsonInterval(asPlace, stories).low >= SHARE.place) return "place";
    return asPlace / stories < SHARE.other ? "other" : "unclear";
  }

  #isNewsroom(key: string): boolean {
    return (this.#asDateline.get(nameHash(key)) ?? 0) >= Math.max(NEWSROOM.stories, NEWSROOM.share * this.#stories);
  }

  /** The model's vocabulary ignores case, so it also counts the stories that have the name as an ordinary word. */
  #storiesWithWord(key: string, language: string | null): number {
    const collection = this.#catalog.collections.find(({ model }) => model.language === language);
    if (!collection || key.includes(" ")) return 0;
    let stories = this.#asWord.get(`${language} ${key}`);
    if (stories === undefined) {
      const { words, lexicon } = collection.read(tokenise([key]));
      const terms = termsOf(words, lexicon);
      stories =
        terms.length === 1 ? (collection.model.vocabulary.frequencies[collection.termNumber(terms[0])] ?? 0) : 0;
      this.#asWord.set(`${language} ${key}`, stories);
    }
    return stories;
  }
}

function addTo(counts: Map<number, number>, hashes: number[], change: number): void {
  for (const hash of hashes) counts.set(hash, (counts.get(hash) ?? 0) + change);
}

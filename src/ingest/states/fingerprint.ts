import { crc32 } from "node:zlib";
import type { AnsweredTable } from "../../core/source-settings.ts";
import type { RawRecord } from "../raw-record.ts";
import { pageSiteName } from "../source.ts";

const SAMPLE_SIZE = 200;

type TableSignature = Pick<AnsweredTable, "layout" | "headlines">;

/** Enough of a table to tell its next export from an unrelated file that is also called export.csv. */
export class TableFingerprint {
  #site: string | undefined;
  #hashes: number[] = [];

  add({ title, url }: RawRecord): void {
    this.#site ??= pageSiteName(url);
    if (title) this.#hashes.push(crc32(title));
    if (this.#hashes.length > 10 * SAMPLE_SIZE) this.#hashes = this.#smallest();
  }

  of(columns: string[]): TableSignature {
    const layout = this.#site ? crc32([this.#site, ...new Set(columns.toSorted())].join("\n")) : null;
    return { layout, headlines: this.#smallest() };
  }

  /** Two exports of one archive have much the same smallest hashes, whatever their order and size. */
  #smallest(): number[] {
    return [...new Set(this.#hashes)].sort((a, b) => a - b).slice(0, SAMPLE_SIZE);
  }
}

/** The same site and columns, or a good part of the same headlines. One alone may be "Letters". */
export function isSameTable(one: TableSignature, other: TableSignature): boolean {
  if (one.layout !== null && one.layout === other.layout) return true;
  const shared = one.headlines.filter((hash) => other.headlines.includes(hash)).length;
  return shared > 0 && shared * 4 >= Math.min(one.headlines.length, other.headlines.length);
}

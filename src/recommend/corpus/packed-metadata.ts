// Reading 200,000 rows takes seconds, and one answer needs a few hundred. So training stores them as one block of bytes.
import type { StoryMetadata } from "../../core/story.ts";
import type { Model } from "./model.ts";

const NEWLINE = 10;

/** One line of JSON for each story: first the model's stories in the model's order, then the others. */
export function packMetadata({ languages }: Model, metadata: StoryMetadata[]): Buffer {
  const rows = new Map(languages.flatMap(({ storyIds }) => storyIds).map((id, row) => [id, row]));
  const lines = new Array<Buffer>(rows.size);
  for (const meta of metadata) lines[rows.get(meta.id) ?? lines.length] = Buffer.from(`${JSON.stringify(meta)}\n`);
  return Buffer.concat(lines);
}

/** The result of `packMetadata`, from which each row can be taken once. */
export class PackedMetadata {
  readonly #bytes: Buffer;
  /** Where each row starts, and where the last one ends. */
  readonly #starts = [0];
  readonly #taken: Uint8Array;

  constructor(bytes: Buffer) {
    this.#bytes = bytes;
    for (let at = bytes.indexOf(NEWLINE); at >= 0; at = bytes.indexOf(NEWLINE, at + 1)) this.#starts.push(at + 1);
    this.#taken = new Uint8Array(this.rows);
  }

  get rows(): number {
    return this.#starts.length - 1;
  }

  take(row: number): StoryMetadata | undefined {
    if (this.#taken[row]) return undefined;
    this.#taken[row] = 1;
    return JSON.parse(this.#bytes.toString("utf8", this.#starts[row], this.#starts[row + 1]));
  }

  /** The rows in which any field has this value. */
  *rowsWith(value: string): Generator<number> {
    const json = JSON.stringify(value);
    let row = 0;
    for (let at = this.#bytes.indexOf(json); at >= 0; at = this.#bytes.indexOf(json, this.#starts[row + 1])) {
      while (this.#starts[row + 1] <= at) row++;
      yield row;
    }
  }
}

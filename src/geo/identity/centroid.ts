import { increment } from "../../math/tally.ts";
import type { Vector } from "../../similarity/vector.ts";

/** The centre of a cluster's stories, which is what the place usually talks about (Asikin and Wörndl, section 5.1). */
export class Centroid {
  /** The members' mean cosine with the centroid. A story below this is unusual. */
  readonly average: number;
  /** The length of the sum of the members. */
  readonly length: number;
  readonly #sums = new Map<number, number>();
  readonly #ignored: ReadonlySet<number>;

  /** Takes unit vectors. The `ignored` terms count for nothing. */
  constructor(members: readonly Vector[], ignored: ReadonlySet<number>) {
    this.#ignored = ignored;
    for (const { terms, weights } of members) {
      for (let at = 0; at < terms.length; at++) increment(this.#sums, terms[at], weights[at]);
    }
    for (const term of ignored) this.#sums.delete(term);
    let squares = 0;
    for (const sum of this.#sums.values()) squares += sum ** 2;
    this.length = Math.sqrt(squares) || 1;
    this.average = members.reduce((sum, member) => sum + this.similarity(member, true), 0) / members.length;
  }

  get size(): number {
    return this.#sums.size;
  }

  /**
   * A story's cosine with the centroid. A member is part of the centroid, so a non-member is added to it for a fair
   * comparison.
   */
  similarity({ terms, weights }: Vector, isMember: boolean): number {
    let product = 0;
    let squares = 0;
    for (let at = 0; at < terms.length; at++) {
      const sum = this.#sums.get(terms[at]);
      if (sum === undefined && this.#ignored.has(terms[at])) continue;
      product += weights[at] * ((sum ?? 0) + (isMember ? 0 : weights[at]));
      squares += weights[at] ** 2;
    }
    return squares > 0 ? product / Math.sqrt(squares) / this.length : 0;
  }
}

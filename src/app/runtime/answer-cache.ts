import { LRUCache } from "lru-cache";
import { nextChange } from "../../recommend/eligibility.ts";
import type { Policy } from "../../recommend/policy.ts";
import type { Snapshot } from "../../recommend/related.ts";

const MOST_ANSWERS = 50_000;
const MOST_ITEMS = 150_000;

/**
 * Remembers answers for as long as they must stay the same. Any change to the corpus or its rules makes a new
 * `Policy`, which drops them all, and so does the end of an embargo or a story's expiry.
 */
export class AnswerCache<Answer extends { items: { length: number } }> {
  readonly #eras = new WeakMap<Policy, { ends: number; answers: LRUCache<string, Answer> }>();

  during({ policy, catalog, now }: Snapshot): LRUCache<string, Answer> {
    let era = this.#eras.get(policy);
    if (!era || now >= era.ends) {
      let ends = Number.POSITIVE_INFINITY;
      for (const meta of catalog.metadata.values()) ends = Math.min(ends, nextChange(meta, now));
      const sizeCalculation = ({ items }: Answer) => Math.max(items.length, MOST_ITEMS / MOST_ANSWERS);
      era = { ends, answers: new LRUCache({ maxSize: MOST_ITEMS, sizeCalculation }) };
      this.#eras.set(policy, era);
    }
    return era.answers;
  }
}

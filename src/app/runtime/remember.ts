import { LRUCache } from "lru-cache";
import { type PublicCorpus, publicCorpus } from "../../recommend/public-corpus.ts";
import type { Snapshot } from "../../recommend/related.ts";

const MOST_RESULTS = 200;

const caches = new WeakMap<PublicCorpus, { state: string; results: LRUCache<string, { result: unknown }> }>();

/** Keeps a result until any story or rule changes, or an embargo ends, or a story expires. */
export function remembered<Result>(snapshot: Snapshot, key: unknown[], workOut: () => Result): Result {
  const corpus = publicCorpus(snapshot);
  const state = corpus.keyOf(snapshot);
  if (state === null) return workOut();
  let cache = caches.get(corpus);
  if (cache?.state !== state) {
    cache = { state, results: new LRUCache({ max: MOST_RESULTS }) };
    caches.set(corpus, cache);
  }
  const { results } = cache;
  const name = JSON.stringify(key);
  const known = results.get(name);
  if (known) return known.result as Result;
  const result = workOut();
  results.set(name, { result });
  if (result instanceof Promise) result.catch(() => results.delete(name));
  return result;
}

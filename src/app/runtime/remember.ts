import type { Snapshot } from "../../recommend/related.ts";
import { AnswerCache } from "./answer-cache.ts";

const cache = new AnswerCache<{ items: { length: number }; result: unknown }>();

/** What takes a pass over the whole corpus is worked out once, and kept until the corpus or its rules change. */
export function remembered<Result>(snapshot: Snapshot, key: unknown[], workOut: () => Result): Result {
  const answers = cache.during(snapshot);
  const name = JSON.stringify(key);
  const known = answers.get(name);
  if (known) return known.result as Result;
  const result = workOut();
  // The cache weighs an entry by its items, as if each were a pick. A long list holds only references, which are smaller.
  answers.set(name, { items: { length: Array.isArray(result) ? Math.ceil(result.length / 100) : 0 }, result });
  if (result instanceof Promise) result.catch(() => answers.delete(name));
  return result;
}

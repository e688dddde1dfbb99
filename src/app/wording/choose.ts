import { largestFirst, tallyOf } from "../../math/tally.ts";
import type { Snapshot } from "../../recommend/related.ts";
import type { Wording } from "../../wording/wording.ts";

/** Unless a locale is asked for, a list speaks the language of most of its stories, and an empty one the archive's. */
export function wordingOfList(
  { wordings, catalog }: Snapshot,
  asked: string | undefined,
  stories: readonly { language: string | null }[],
): Wording {
  const [commonest] = largestFirst(tallyOf(stories.flatMap(({ language }) => language ?? [])));
  return wordings.choose(asked, commonest?.[0] ?? catalog.collections.at(0)?.model.language);
}

import { idsOf } from "../../core/story.ts";
import { stateOf } from "../../identity/merge.ts";
import { withoutWords } from "../../identity/story.ts";
import { readHistories, saveHistories } from "../../store/histories.ts";
import { editLabels } from "../../store/labels.ts";
import { eraseStory, findStories, type StoryRow, saveState } from "../../store/stories.ts";
import type { Database } from "../../store/tables.ts";
import { readTexts, type StoryText } from "../../store/texts.ts";
import type { Workspace } from "../runtime/workspace.ts";

const WORD = /\p{L}{4,}/gu;

/** Erases a story's words, and keeps only what tells a later import to leave it out. */
export async function purgeStory(db: Database, revision: number, id: string): Promise<void> {
  const rows = [...(await findStories(db, "id", [id])), ...(await findStories(db, "mergedInto", [id]))];
  const texts = await readTexts(db, idsOf(rows));
  const names = rows.map((row) => namesToKeep(row, texts.get(row.id)));
  for (const [at, row] of rows.entries()) await eraseStory(db, revision, row.id, names[at]);
  const old = (await readHistories(db, [id])).get(id);
  if (!old) return;
  const history = withoutWords(old);
  await saveHistories(db, [{ id, old, history }]);
  await saveState(db, revision, id, stateOf(history, names[0]));
}

/** An address or an id is often made from the headline. Then only its hash stays, which still finds the story. */
function namesToKeep({ title, externalId, url, urlKey }: StoryRow, stored?: StoryText) {
  const wordsIn = (text: string) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().match(WORD) ?? [];
  const own = new Set(wordsIn(`${title} ${stored?.text ?? ""}`));
  // A slug may spell the story's words in another way, so any phrase counts as one.
  const tells = (name: string) =>
    /[%/]/.test(name) || wordsIn(name).length > 1 || wordsIn(name).some((word) => own.has(word));
  const keepsUrl = urlKey !== null && !/[%\p{L}]{2}/u.test(urlKey.replace(/^[^/?]*/, ""));
  return {
    externalId: externalId !== null && !tells(externalId) ? externalId : null,
    url: keepsUrl ? url : null,
    urlKey: keepsUrl ? urlKey : null,
  };
}

/**
 * After purges: takes the words that no story has any longer out of the topics' labels, and clears deleted data from
 * the disk. Gives a sentence on where the words may still be, or null if a reader kept the disk from being cleared.
 */
export async function eraseTraces(workspace: Workspace): Promise<string | null> {
  const { store } = workspace;
  await workspace.loadNewestModel();
  const { catalog } = await workspace.snapshot();
  const isInUse = (language: string, term: number) =>
    catalog.collections.some((one) => one.model.language === language && one.someTrainedWith(term, () => true));
  await store.change((db) =>
    editLabels(db, (label, language) =>
      label.words.map((word, at) => (isInUse(language, label.signature[at][0]) ? word : "")),
    ),
  );
  if (!(await store.scrub())) return null;
  const copies = "Earlier backups and static exports still hold it.";
  if (store.engine.kind === "sqlite") return copies;
  return `PostgreSQL keeps deleted rows on disk until VACUUM FULL, and in its log until that is recycled. ${copies}`;
}

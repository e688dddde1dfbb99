import type { Model, TopicLabel } from "../recommend/corpus/model.ts";
import { editHeaders, readTopicHistory } from "./models.ts";
import { saveSetting } from "./settings.ts";
import type { Database } from "./tables.ts";

/** Replaces the words of the topics' labels wherever they are stored: in each model, and for the next training. */
export async function editLabels(
  db: Database,
  wordsOf: (label: TopicLabel, language: string) => string[],
): Promise<void> {
  function edit(language: string, labels: TopicLabel[] = []): void {
    for (const label of labels) label.words = wordsOf(label, language);
  }
  await editHeaders(db, ({ languages }: Model) => {
    for (const { language, topics } of languages) edit(language, topics?.labels);
  });
  const history = await readTopicHistory(db);
  for (const [language, labels] of Object.entries(history.labels)) edit(language, labels);
  await saveSetting(db, "topics", history);
}

import type { Story } from "../../src/core/story.ts";
import { type Random, shuffled } from "../../src/math/random.ts";
import { request } from "../../test/support/running.ts";

/** The first of the items most often, the second half as often, and so on. */
export function byZipf<Item>(items: readonly Item[], random: Random): Item {
  return items[Math.floor((items.length + 1) ** random()) - 1];
}

/**
 * Records to push, new stories and edits in turn. A new story mixes a real one with its closest relative, so it is a
 * candidate for as many stories as real news is. An edit adds a sentence, mostly to a story that many are reading.
 */
export async function writeRecords(url: string, stories: Story[], count: number, random: Random): Promise<object[]> {
  const read = async (path: string) => (await request(url, "GET", path)).body;
  const records: object[] = [];
  while (records.length < count) {
    const isNew = records.length % 2 === 0;
    const story = isNew ? stories[Math.floor(random() * stories.length)] : byZipf(stories, random);
    const { title, text, published, categories, source, externalId } = await read(`/stories/${story.id}`);
    const mark = Math.floor(random() * 1e9);
    if (isNew) {
      const [relative = story] = (await read(`/related?story=${story.id}&ranker=cosine&limit=1`)).items;
      const sentences = `${text} ${(await read(`/stories/${relative.id}`)).text}`.split(/(?<=[.?!])\s+/);
      const half = shuffled(sentences, random).slice(0, Math.ceil(sentences.length / 2));
      records.push({
        source: "bench",
        id: `new-${mark}`,
        title: `${title} (${mark})`,
        text: half.join(" "),
        published,
      });
    } else {
      const names = { source, id: externalId, url: story.url };
      records.push({ ...names, title, text: `${text}\n\nThis story was updated (${mark}).`, published, categories });
    }
  }
  return records;
}

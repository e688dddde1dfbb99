import { importStories } from "../../src/app/import/import.ts";
import { train } from "../../src/app/train/train.ts";
import { openWorkspace } from "../support/byway.ts";
import { prose, story } from "../support/stories.ts";

let made = 5000;

/** A story on a beat that is set in a place. */
export function storyIn(place, id, beat, fields = {}) {
  const { lead = `The news is from ${place}.`, ...others } = fields;
  return story(id, beat, { title: `Report ${id} from ${place}`, text: `${lead} ${prose(beat, made++)}`, ...others });
}

export function storiesIn(place, prefix, beat, count, fields = {}) {
  return Array.from({ length: count }, (_, n) => storyIn(place, `${prefix}-${n}`, beat, fields));
}

/** Banda Aceh talks of fishing and Bandung of railways. Each has a little that is out of the ordinary. */
export const INDONESIA = [
  ...storiesIn("Banda Aceh", "aceh-fishing", "fishing", 8),
  storyIn("Banda Aceh", "aceh-music", "music"),
  ...storiesIn("Bandung", "bandung-railway", "railway", 8),
  storyIn("Bandung", "bandung-music", "music"),
  storyIn("Cimahi", "cimahi-railway", "railway", { lead: "A parade took place in Cimahi on Saturday." }),
  storyIn("Lembang", "lembang-farming", "farming", { lead: "The farms in Lembang are known for their scenery." }),
  storyIn("West Java", "west-java", "railway"),
  storyIn("Indonesia", "indonesia", "farming"),
];

export async function trainedOn(records, options = {}) {
  const workspace = await openWorkspace(options);
  await importStories(workspace, [records]);
  await train(workspace, { topics: 4 });
  return workspace;
}

export const picked = ({ items }) => items.map(({ externalId }) => externalId);

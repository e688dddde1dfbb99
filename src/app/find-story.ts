import { BywayError } from "../core/errors.ts";
import type { StoryCard, StoryKey } from "../core/story.ts";
import { urlKey } from "../core/url.ts";
import { addressKey, nameKey } from "../identity/record.ts";
import { compareCards, type IndexedStory } from "../recommend/corpus/indexed-story.ts";
import { EXCLUSIONS, whyHidden } from "../recommend/eligibility.ts";
import type { Snapshot } from "../recommend/related.ts";

/**
 * What a name may be, in the order to try: Byway's id, a URL, a URL that a story once had, or an input's own id.
 * The keys of one step count alike, since one source's id for a story is no better than another's.
 */
export function keysOf(given: string): [StoryKey, string][][] {
  const name = given.trim();
  const address = urlKey(name) ?? (/^[\w.-]+\.\w+\//.test(name) ? urlKey(`https://${name}`) : null);
  const asAddress: [StoryKey, string][][] =
    address === null ? [] : [[["urlKey", address]], [["alias", addressKey(address)]]];
  return [
    [["id", name]],
    ...asAddress,
    [
      ["externalId", name],
      ["alias", nameKey(name)],
    ],
  ];
}

/** The stories that a name may stand for, whether or not they are public. */
function cardsNamed({ catalog }: Snapshot, name: string): StoryCard[] {
  for (const keys of keysOf(name)) {
    const cards = keys.flatMap(([key, value]) => catalog.cardsWith(key, value));
    if (cards.length > 0) return cards;
  }
  return [];
}

/** The story with one of Byway's ids, also if that id's story has been merged into another. */
export function cardWithId({ catalog }: Snapshot, id: string): StoryCard | undefined {
  return catalog.cards.get(id) ?? catalog.cardsWith("alias", nameKey(id)).at(0);
}

/** For the operator, who may name a hidden story. */
export function findCard(snapshot: Snapshot, name: string): StoryCard {
  return onlyOne(name, cardsNamed(snapshot, name));
}

/** For readers. The message for a hidden story says nothing of its content. */
export function findPublicCard(snapshot: Snapshot, name: string): StoryCard {
  const cards = cardsNamed(snapshot, name);
  const visible = cards.filter((card) => !whyHidden(card, snapshot));
  const hidden = visible.length === 0 && cards.length > 0 && whyHidden(cards[0], snapshot);
  if (hidden) throw new BywayError("not-found", `The story "${name}" ${EXCLUSIONS[hidden]}, so it is not shown.`);
  // A page is one story to its reader, however many records point to it.
  const isOnePage =
    visible.length > 1 && visible.every((card) => card.urlKey !== null && card.urlKey === visible[0].urlKey);
  if (isOnePage) return visible.toSorted((a, b) => b.wordCount - a.wordCount || compareCards(a, b))[0];
  return onlyOne(name, visible);
}

/** The same, with null where the name does not stand for exactly one public story. */
export function publicCardNamed(snapshot: Snapshot, name: string): StoryCard | null {
  try {
    return findPublicCard(snapshot, name);
  } catch {
    return null;
  }
}

export function findIndexedStory(snapshot: Snapshot, name: string): IndexedStory {
  const story = snapshot.catalog.stories.get(findPublicCard(snapshot, name).id);
  if (story) return story;
  throw new BywayError(
    "not-ready",
    `The story "${name}" is still to be analysed. Run \`byway worker\` or \`byway train\`.`,
  );
}

function onlyOne(name: string, cards: StoryCard[]): StoryCard {
  if (cards.length === 1) return cards[0];
  if (cards.length === 0) {
    throw new BywayError(
      "not-found",
      `There is no story "${name}". Find its id with \`byway search WORDS\` or \`byway list\`.`,
    );
  }
  const choices = cards.slice(0, 5).map(({ id, source, title }) => `${id} (${source}${title && `, "${title}"`})`);
  throw new BywayError(
    "usage",
    `${cards.length} stories go by "${name}". Use one of Byway's ids: ${choices.join(", ")}.`,
  );
}

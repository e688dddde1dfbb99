import type { Place } from "../core/place.ts";

export const STUDY_KINDS = ["reading", "place"] as const;
export type StudyKind = (typeof STUDY_KINDS)[number];

/** A story put before the raters, with the evidence that they never see. */
export interface StudyItem {
  id: string;
  storyId: string;
  /** Its position, from 1, in the list of each arm that picked it. */
  ranks: Record<string, number>;
}

export interface ReadingItem extends StudyItem {
  similarity: number;
  /** What `bridge` scores it by. */
  features: Record<string, number>;
}

export interface PlaceItem extends StudyItem {
  distanceKm: number;
  /** Whether it strays from what stories around the place usually talk about. */
  unusual: boolean;
}

export interface ReadingPage {
  sourceId: string;
  items: ReadingItem[];
  /** Spearman's correlation between two rankers' orders for this source. */
  agreement: { first: string; second: string; rho: number }[];
}

export interface PlacePage {
  place: Place;
  items: PlaceItem[];
}

export type StudyPage = ReadingPage | PlacePage;

interface Design {
  /** The rankers or strategies that are compared. */
  arms: string[];
  seed: number;
}

export interface ReadingDesign extends Design {
  kind: "reading";
  pages: ReadingPage[];
}

export interface PlaceDesign extends Design {
  kind: "place";
  area: string | null;
  pages: PlacePage[];
}

/** Everything that is fixed when a study is created, apart from the stories' words. */
export type StudyDesign = ReadingDesign | PlaceDesign;

export type Study<Kind extends StudyDesign = StudyDesign> = Kind & {
  name: string;
  /** The secret in the raters' link. */
  token: string;
  created: string;
  /** A closed study takes no more ratings through its link. */
  closed: boolean;
};

/** A story as raters see it. */
export interface SheetStory {
  id: string;
  title: string;
  published: string | null;
  categories: string[];
  abstract: string;
  text: string;
}

/** What the stories of a page are judged against. */
export type PageReference = { source: Pick<SheetStory, "id" | "title" | "text"> } | { place: Place };

export type SheetLine = { item: string; story: SheetStory } & PageReference;

export function itemsOf({ pages }: { pages: StudyPage[] }): StudyItem[] {
  return pages.flatMap((page): StudyItem[] => page.items);
}

/** The stories whose words a page shows. */
export function storyIdsOf(page: StudyPage): string[] {
  return [...("sourceId" in page ? [page.sourceId] : []), ...page.items.map(({ storyId }) => storyId)];
}

/** Each two of the arms, once. */
export function pairsOf<Arm>(arms: readonly Arm[]): [Arm, Arm][] {
  return arms.flatMap((first, at) => arms.slice(at + 1).map((second): [Arm, Arm] => [first, second]));
}

/** The most characters in a story's short fields, which go out with every pick. `docs/import.md` states them. */
export const FIELD_LIMITS = {
  headline: 1000,
  id: 2000,
  source: 300,
  url: 2000,
  image: 2000,
  author: 1000,
  category: 300,
};

/** The categories that readers are sent. Rules and filters see them all. */
export const MOST_CATEGORIES_SHOWN = 100;

/** The value, or null if it is past its limit. */
export function ifWithinLimit(field: keyof typeof FIELD_LIMITS, value: string | null): string | null {
  return value !== null && value.length <= FIELD_LIMITS[field] ? value : null;
}

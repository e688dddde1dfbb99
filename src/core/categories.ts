/** Filters for one list. Each is a name, several with commas between them, or a list. Case does not matter. */
export interface CategoryOptions {
  /** Only stories in at least one of these categories. */
  category?: string | string[];
  /** No story in any of these. */
  excludeCategory?: string | string[];
}

/** The same as `isInAny` takes it. */
export interface CategoryFilter {
  categories?: string;
  excludedCategories?: string;
}

export function toCategoryFilter({ category = [], excludeCategory = [] }: CategoryOptions): CategoryFilter {
  const [categories, excludedCategories] = [category, excludeCategory].map((names) => toList([names].flat().join()));
  return { categories, excludedCategories };
}

/** The list is searched and not split, so that a name with a comma of its own is found in it too. */
export function isInAny(categories: readonly string[], list: string): boolean {
  return categories.some((category) => list.includes(toList(category) ?? ",,"));
}

/** "Arts, Sport" becomes ",arts,sport,". */
function toList(text: string): string | undefined {
  const names = text.normalize().toLowerCase().split(",");
  const given = names.map((name) => name.trim()).filter(Boolean);
  return given.length > 0 ? `,${given},` : undefined;
}

import { z } from "zod";
import { toDays } from "../../core/check.ts";
import { describeRange, RANGES, type Range } from "../../core/ranges.ts";
import { webUrl } from "../../core/url.ts";
import { RANKER_NAMES } from "../../recommend/rankers/rankers.ts";

/** A number in a query or a path, where it comes as text. */
export const parameter = (range: Range) => within(z.coerce.number(`It must be ${describeRange(range)}`), range);

/** A number in a JSON body. */
export const bodyNumber = (range: Range) => within(z.number(`It must be ${describeRange(range)}`), range);

/** For a parameter whose range only HTTP has, such as the size of a page. */
export const whole = (least: number, most: number) => parameter({ least, most, isWhole: true });

function within<Schema extends z.ZodNumber | z.ZodCoercedNumber>(schema: Schema, { least, most, isWhole }: Range) {
  return (isWhole ? schema.int() : schema).min(least).max(most) as Schema;
}

export const flag = z.stringbool("It must be true or false").optional();

export const name = z.string().max(300);

export const webAddress = z
  .string()
  .max(4096)
  .transform((address) => webUrl(address) ?? "")
  .refine((address) => address !== "", "It must be a full http or https address");

export const storyName = z.string().max(4096).describe("Byway's id, the story's URL, or its own id");

export const source = name.optional().describe("Only stories from this source");

const names = z.string().max(2000).optional();

export const categories = {
  category: names.describe("Only stories in one of these categories, with commas between them"),
  excludeCategory: names.describe("No story in any of these categories"),
};

export const limit = (usual: number) => parameter(RANGES.limit).default(usual).describe("How many stories");

export const maxAge = name
  .refine(isAge, "It must be days, or a number with h, d, w, m or y, such as 6m")
  .optional()
  .describe("Nothing older than this: days, or 12h, 2w, 6m, 1y");

export const maxDistance = parameter(RANGES["max-distance"]).optional().describe("From the place, in km");

export const locale = name
  .optional()
  .describe("The language of reasons, notes and headings, such as de. By default the story's");

export const relatedOptions = z.object({
  story: storyName,
  ranker: z.enum(RANKER_NAMES).optional(),
  limit: limit(5),
  surprise: parameter(RANGES.surprise)
    .optional()
    .describe("From plainly similar (0) to boldest (1). It implies the bridge ranker"),
  near: name.optional().describe("Only stories set around this place"),
  maxDistance,
  minSimilarity: parameter(RANGES["min-similarity"])
    .optional()
    .describe("The least tf-idf cosine between the story and a pick"),
  maxAge,
  source,
  ...categories,
  locale,
  fallback: flag.describe("Give a story that has no picks the latest stories in their place"),
});

function isAge(text: string): boolean {
  try {
    return Number.isFinite(toDays(text));
  } catch {
    return false;
  }
}

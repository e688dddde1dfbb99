import { z } from "zod";
import { MOST_PICKS } from "../../app/related/related.ts";
import { toDays } from "../../core/check.ts";
import { webUrl } from "../../core/url.ts";
import { RANKER_NAMES } from "../../recommend/rankers/rankers.ts";

export function number(least: number, most: number) {
  return z.coerce.number(`It must be a number from ${least} to ${most}`).min(least).max(most);
}

export function whole(least: number, most: number) {
  return z.coerce.number(`It must be a whole number from ${least} to ${most}`).int().min(least).max(most);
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

export const limit = (usual: number) => whole(1, MOST_PICKS).default(usual).describe("How many stories");

export const maxAge = name
  .refine(isAge, "It must be days, or a number with h, d, w, m or y, such as 6m")
  .optional()
  .describe("Nothing older than this: days, or 12h, 2w, 6m, 1y");

export const maxDistance = number(0, 100_000).optional().describe("From the place, in km");

export const locale = name
  .optional()
  .describe("The language of reasons, notes and headings, such as de. By default the story's");

export const relatedOptions = z.object({
  story: storyName,
  ranker: z.enum(RANKER_NAMES).optional(),
  limit: limit(5),
  surprise: number(0, 1).optional().describe("From plainly similar (0) to boldest (1). It implies the bridge ranker"),
  near: name.optional().describe("Only stories set around this place"),
  maxDistance,
  minSimilarity: number(0, 1).optional().describe("The least tf-idf cosine between the story and a pick"),
  maxAge,
  source,
  locale,
});

function isAge(text: string): boolean {
  try {
    return Number.isFinite(toDays(text));
  } catch {
    return false;
  }
}

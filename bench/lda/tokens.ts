// Token files: a story a line, its words separated by spaces, gzipped or not.
import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { type Bags, joinBags } from "../../src/core/bags.ts";
import { tallyOf } from "../../src/math/tally.ts";

export function readTokens(path: string): string[][] {
  const bytes = readFileSync(path);
  const text = new TextDecoder().decode(path.endsWith(".gz") ? gunzipSync(bytes) : bytes);
  return text
    .split(/\r\n?|\n/)
    .map((line): string[] => line.match(/\S+/g) ?? [])
    .filter((story) => story.length > 0);
}

/** Every word, those in the most stories first. */
export function vocabularyOf(stories: string[][]): string[] {
  const frequencies = [...tallyOf(stories.flatMap((story) => [...new Set(story)]))];
  return frequencies.sort((a, b) => b[1] - a[1]).map(([word]) => word);
}

/** Replaces each word by its place in the vocabulary, and drops those that have none. */
export function toTerms(stories: string[][], vocabulary: string[]): number[][] {
  const terms = new Map(vocabulary.map((word, term) => [word, term]));
  return stories.map((story) => story.map((word) => terms.get(word)).filter((term) => term !== undefined));
}

export function toBags(stories: number[][]): Bags {
  return joinBags(
    stories.map((story) => {
      const entries = [...tallyOf(story)].sort((a, b) => a[0] - b[0]);
      return {
        terms: Uint32Array.from(entries, ([term]) => term),
        counts: Uint8Array.from(entries, ([, count]) => Math.min(255, count)),
      };
    }),
  );
}

import { totalmem } from "node:os";
import { counted } from "../../core/count.ts";
import { BywayError } from "../../core/errors.ts";
import type { StoryMetadata } from "../../core/story.ts";
import { suggestTopics, trainingBytes } from "../../topics/fit.ts";

/** Measured on news: a word as a token with its punctuation, and the share of a story's words that are distinct terms. */
const BYTES_PER_WORD = 6;
const TERMS_PER_WORD = 0.35;
/** A term of a story in its shard's bags, in the corpus's, and in the postings. */
const BYTES_PER_TERM = 13;
const BYTES_PER_STORY = 4200;

/** Refuses a corpus that cannot be trained here, before any time is spent on it. Returns the bytes to spare. */
export function checkMemory(
  metadata: readonly StoryMetadata[],
  topics = suggestTopics(metadata.length),
  limit = memoryLimit(),
) {
  const words = metadata.reduce((sum, { wordCount }) => sum + wordCount, 0);
  const entries = words * TERMS_PER_WORD;
  const fitting = trainingBytes({ entries, stories: metadata.length, words: Math.min(60_000, entries), topics });
  const needed =
    metadata.length * BYTES_PER_STORY + entries * BYTES_PER_TERM + Math.max(words * BYTES_PER_WORD, fitting);
  if (needed <= limit) return limit - needed;
  throw new BywayError(
    "not-ready",
    `Training ${counted(metadata.length, "story")} needs about ${gibibytes(needed)} of memory, and the limit here is ` +
      `${gibibytes(limit)}. Use a larger machine, or fewer stories or topics.`,
  );
}

/** The machine's memory, or a container's share of it. */
function memoryLimit(): number {
  return Math.min(totalmem(), process.constrainedMemory() || Number.POSITIVE_INFINITY);
}

function gibibytes(bytes: number): string {
  return `${(bytes / 2 ** 30).toFixed(1)} GiB`;
}

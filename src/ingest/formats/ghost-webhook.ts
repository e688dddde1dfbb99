// Reads what Ghost's webhooks say of a post. They can arrive late, twice and in any order.
import type { ReadOptions } from "../../core/record.ts";
import { underBase } from "../permalink.ts";
import type { RawRecord } from "../raw-record.ts";
import { isObject, type Json, objectsIn, stringOf } from "../values.ts";
import { isPublicTag } from "./ghost.ts";
import { ghostHtml } from "./ghost-body.ts";

/** The last digits of a version count the milliseconds from a change to its webhook. */
const DELAY_RANGE = 1_000_000;

/**
 * `post` has the post as it is now, which is empty if it was deleted, and the fields that have changed as they were.
 * `sent` is the signed time. Null where readers have never seen the post.
 */
export function ghostWebhookItem(post: Json, sent: number, { baseUrl }: ReadOptions): RawRecord | null {
  const [current, previous] = [post.current, post.previous].map((part) => (isObject(part) ? part : {}));
  const isDeleted = current.id === undefined;
  const known = isDeleted ? previous : current;
  const id = stringOf(known.id);
  const isFirstDraft = known.status === "draft" && !known.published_at && (isDeleted || !previous.status);
  if (!id || isFirstDraft) return null;
  const namesIn = (rows: Json[]) => rows.flatMap(({ name }) => stringOf(name) ?? []);
  return {
    ...ghostPostVersion(id, sent, current.updated_at),
    status: isDeleted ? "deleted" : (stringOf(known.status) ?? "missing"),
    access: isDeleted ? undefined : stringOf(known.visibility),
    url: stringOf(known.url) ?? underBase(`/${stringOf(known.slug) ?? id}/`, baseUrl),
    title: stringOf(known.title),
    html: ghostHtml(known),
    excerpt: stringOf(known.custom_excerpt),
    published: stringOf(known.published_at),
    alreadyPublic: true,
    author: namesIn(objectsIn(known.authors)).join(", "),
    categories: namesIn(objectsIn(known.tags).filter(isPublicTag)),
    image: stringOf(known.feature_image),
  };
}

/** Ghost times a change to the second, so the webhook's own time orders the changes within one. */
export function ghostPostVersion(id: string, sent: number, updatedAt?: unknown): RawRecord {
  const second = Math.floor((Date.parse(stringOf(updatedAt) ?? "") || sent) / 1000);
  const delay = Math.min(Math.max(sent - 1000 * second, 0), DELAY_RANGE - 1);
  const revised = new Date(1000 * second).toISOString();
  return { kind: "raw", at: `post ${id}`, origin: "push", id, revised, version: second * DELAY_RANGE + delay };
}

import { BywayError } from "../../core/errors.ts";
import type { Site } from "../../core/site.ts";
import { ghostWebhookItem } from "../../ingest/formats/ghost-webhook.ts";
import type { RawRecord } from "../../ingest/raw-record.ts";
import { isObject, type Json } from "../../ingest/values.ts";
import type { Workspace } from "../runtime/workspace.ts";
import { isPrivateSite } from "./private-site.ts";
import { findUnlisted } from "./unlisted.ts";

export interface GhostWebhook {
  site: Site;
  body: Json;
  /** When Ghost signed it. */
  sent: number;
  /** The site's Content API key. */
  key?: string;
}

/** The posts that a webhook tells of. "Site changed" names nothing, and has the site asked about every story. */
export async function changedPosts(
  workspace: Workspace,
  { site, body, sent, key }: GhostWebhook,
): Promise<RawRecord[]> {
  if (Object.values(body).some(isObject)) {
    const post = isObject(body.post) && ghostWebhookItem(body.post, sent, { baseUrl: site.url });
    if (!post) return [];
    if (post.status !== "published") return [post];
    const isPrivate = await isPrivateSite(workspace, site);
    // A post that is now for members must still be taken down.
    if (isPrivate instanceof Error && post.access === "public") {
      throw new BywayError("unavailable", `The post is not stored, as the site may be private. ${isPrivate.message}`);
    }
    return [isPrivate ? { ...post, status: "password" } : post];
  }
  if (key !== undefined) return findUnlisted(workspace, { site, sent, key });
  throw new BywayError("usage", 'The webhook "Site changed" needs ?key= and the Content API key after its address.');
}

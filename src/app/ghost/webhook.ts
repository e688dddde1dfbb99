import { BywayError } from "../../core/errors.ts";
import type { Listener } from "../../core/progress.ts";
import type { Entry } from "../../core/record.ts";
import type { Site } from "../../core/site.ts";
import { ghostWebhookItem } from "../../ingest/formats/ghost-webhook.ts";
import { finish } from "../../ingest/raw-record.ts";
import { isObject, type Json } from "../../ingest/values.ts";
import { importInputs } from "../import/import-inputs.ts";
import { type ImportReport, sumReports } from "../import/report.ts";
import type { Workspace } from "../runtime/workspace.ts";
import { findUnlisted } from "./unlisted.ts";

export interface GhostWebhook extends Listener {
  site: Site;
  /** When Ghost signed it. */
  sent: number;
  includePaid?: boolean;
  /** The site's Content API key. */
  key?: string;
}

/** Stores what a webhook says of a post. "Site changed" names nothing, and has the site asked about every story. */
export async function takeGhostWebhook(workspace: Workspace, body: Json, webhook: GhostWebhook): Promise<ImportReport> {
  const { site, onWarning } = webhook;
  const isSiteChange = body.event === "site.changed" || !Object.values(body).some(isObject);
  const found = isSiteChange ? await findUnlisted(workspace, keyed(webhook)) : entriesOf(body, webhook);
  if (found.length === 0) return sumReports([]);
  async function* entries() {
    yield* found;
  }
  const input = { label: "the webhook", fallbackSource: site.source, entries: entries(), isWholeArchive: () => false };
  return importInputs(workspace, [input], { source: site.source, site, leaveBacklog: true, onWarning });
}

/** A post that is now empty, or cannot be read, is also a takedown, or its earlier text would stay in view. */
function entriesOf({ post }: Json, { site, sent, includePaid }: GhostWebhook): Entry[] {
  const options = { baseUrl: site.url, includePaid };
  const item = isObject(post) && ghostWebhookItem(post, sent, options);
  if (!item) return [];
  const entry = finish(item, options);
  return entry.kind === "story" || entry.kind === "hidden"
    ? [entry]
    : [entry, finish({ ...item, status: "draft" }, options)];
}

function keyed({ site, sent, key }: GhostWebhook) {
  if (key !== undefined) return { site, sent, key };
  throw new BywayError("usage", 'The webhook "Site changed" needs ?key= and the Content API key after its address.');
}

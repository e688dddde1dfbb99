import type { Entry, ReadOptions } from "../../core/record.ts";
import type { Site } from "../../core/site.ts";
import type { RawRecord } from "../../ingest/raw-record.ts";
import { importInputs } from "../import/import-inputs.ts";
import type { Workspace } from "../runtime/workspace.ts";

/** A post that is now empty, or cannot be read, is also a takedown, or its earlier text would stay in view. */
export async function storeGhostPosts(workspace: Workspace, site: Site, posts: RawRecord[], options: ReadOptions) {
  const { finish, isStory } = await import("../../ingest/raw-record.ts");
  async function* entries(): AsyncGenerator<Entry> {
    for (const post of posts) {
      const entry = finish(post, options);
      yield entry;
      if (!isStory(entry)) yield finish({ ...post, status: "draft" }, options);
    }
  }
  const warnings: string[] = [];
  const onWarning = (message: string) => warnings.push(message);
  const input = { label: "the webhook", fallbackSource: site.source, entries: entries(), isWholeArchive: () => false };
  return {
    ...(await importInputs(workspace, [input], { source: site.source, site, leaveBacklog: true, onWarning })),
    warnings,
  };
}

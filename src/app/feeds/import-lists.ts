import { counted } from "../../core/count.ts";
import { BywayError } from "../../core/errors.ts";
import type { FeedList } from "../../ingest/site/feed-list.ts";
import type { ImportOptions } from "../import/import-inputs.ts";
import { type ImportReport, sumReports } from "../import/report.ts";
import type { Workspace } from "../runtime/workspace.ts";
import { pollNamedFeeds } from "./poll.ts";
import { subscribe } from "./subscribe.ts";

/** Importing OPML subscribes to its feeds and polls them. What they bring is added to the `report` of other inputs. */
export async function importLists(
  workspace: Workspace,
  lists: readonly FeedList[],
  report: ImportReport,
  options: ImportOptions,
): Promise<ImportReport> {
  const { onWarning, source, includePaid } = options;
  for (const warning of lists.flatMap(({ warnings }) => warnings)) onWarning?.(warning);
  const listed = lists.flatMap(({ feeds }) => feeds);
  if (options.dryRun) {
    onWarning?.(`Would subscribe to ${counted(new Set(listed.map(({ url }) => url)).size, "feed")} and poll them.`);
    return report;
  }
  const { added, feeds } = await subscribe(workspace, listed, { source, includePaid });
  if (added > 0)
    onWarning?.(`Subscribed to ${counted(added, "feed")}. Get their later stories with \`byway feeds poll\`.`);
  const ids = feeds.map(({ id }) => id);
  const polled = await pollNamedFeeds(workspace, ids, options);
  const failed = polled.feeds.filter(({ outcome }) => outcome === "failed");
  for (const { error } of failed) if (error) onWarning?.(error);
  if (failed.length === ids.length) {
    throw new BywayError(
      "unavailable",
      "No feed of the list could be read. Check your connection, then run `byway feeds poll --force`.",
    );
  }
  const skipped = failed.length > 0 ? [{ reason: "feed that cannot be read", count: failed.length }] : [];
  return sumReports([report, { ...polled, skipped: [...polled.skipped, ...skipped] }]);
}

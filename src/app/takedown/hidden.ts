// For editors: which stories are stored and not public, why, and how to bring each back.

import { ruleId } from "../../core/rules.ts";
import { belongsTo, type Site } from "../../core/site.ts";
import type { Story, StoryMetadata } from "../../core/story.ts";
import { idsOf } from "../../core/story.ts";
import { ERASED, NOT_IN_ARCHIVE } from "../../identity/merge.ts";
import { MEMBERS_ONLY } from "../../ingest/visibility.ts";
import { newestFirst } from "../../recommend/corpus/story-view.ts";
import { type Audience, isFrom, whyHidden } from "../../recommend/eligibility.ts";
import { findStories, type StoryRow } from "../../store/stories.ts";
import type { Workspace } from "../runtime/workspace.ts";
import { type BrowseOptions, pageOf } from "../stories/browse.ts";

export const CAUSES = ["withdrawn", "purged", "unpublished", "scheduled", "blocked"] as const;

export interface Hiding {
  cause: (typeof CAUSES)[number];
  /** Two sentences: what happened, and how to bring the story back. */
  why: string;
  remedy: string;
}

export type HiddenStory = Story & Hiding;

/** Newest first. */
export async function listHidden(
  workspace: Workspace,
  options: BrowseOptions & { site?: Site } = {},
): Promise<HiddenStory[]> {
  const snapshot = await workspace.snapshot();
  const hidden = [...snapshot.catalog.metadata.values()].filter((meta) => whyHidden(meta, snapshot));
  const metadata = hidden
    .filter((meta) => isFrom(meta, options.source) && (!options.site || belongsTo(meta, options.site)))
    .sort(newestFirst)
    .slice(...pageOf(options));
  const rows = await findStories(workspace.store.db, "id", idsOf(metadata));
  const rowOf = new Map(rows.map((row) => [row.id, row]));
  return metadata.flatMap((meta) => {
    const hiding = explainHidden(meta, rowOf.get(meta.id), snapshot);
    return hiding ? { ...snapshot.catalog.describe(meta), ...hiding } : [];
  });
}

/** Null for a public story. Where there are several causes, an editor's comes first. */
export function explainHidden(meta: StoryMetadata, row: StoryRow | undefined, audience: Audience): Hiding | null {
  if (row?.withdrawal === "purged") {
    return { cause: "purged", why: "An editor purged it.", remedy: "Undo the withdrawal, then import it again." };
  }
  switch (whyHidden(meta, audience)) {
    case "withdrawn":
      return { cause: "withdrawn", why: "An editor withdrew it.", remedy: "Undo the withdrawal." };
    case "unpublished":
      return { cause: "unpublished", ...explainTakedown(row?.takedown ?? "") };
    case "scheduled":
      return {
        cause: "scheduled",
        why: `It is held until ${meta.embargo}.`,
        remedy: "It appears by itself then, or once you import it with an earlier date.",
      };
    case "expired":
      return {
        cause: "unpublished",
        why: `It expired at ${meta.expires}.`,
        remedy: "Import it with a later end date, or none.",
      };
    case "blocked":
      return {
        cause: "blocked",
        why: "A rule blocks it.",
        remedy: `Remove the rule ${ruleId({ kind: "block", story: meta.id })}.`,
      };
    default:
      return null;
  }
}

function explainTakedown(reason: string): Omit<Hiding, "cause"> {
  switch (reason) {
    case ERASED:
      return { why: "Its text was purged.", remedy: "Import it again." };
    case NOT_IN_ARCHIVE:
      return { why: "A sync found it missing from its archive.", remedy: "Import a fresh archive that has it." };
    case MEMBERS_ONLY:
      return {
        why: "Its source says that it is for members only.",
        remedy: "Import a fresh archive in which it is free, or import with paid stories included.",
      };
    default:
      return { why: `Its source took it down (${reason}).`, remedy: "Publish it there, then import it again." };
  }
}

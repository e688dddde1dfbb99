// The rules that a site's token may see and change: pins under its own stories, and blocks of them.
import { BywayError } from "../../core/errors.ts";
import type { Rule } from "../../core/rules.ts";
import { belongsTo, type Site } from "../../core/site.ts";
import { whyHidden } from "../../recommend/eligibility.ts";
import { addRule, type ListedRule, listRules, removeRule } from "../rules/rules.ts";
import type { Workspace } from "../runtime/workspace.ts";
import { findOwnStory, findStoryFor } from "../stories/find-story.ts";

/** A pin of another source's story is left out while that story is hidden, since it would tell its headline. */
export async function listSiteRules(workspace: Workspace, site: Site): Promise<ListedRule[]> {
  const rules = await listRules(workspace);
  const snapshot = await workspace.snapshot();
  function isOwn(id: string | null): boolean {
    const story = snapshot.catalog.metadata.get(id ?? "");
    return story !== undefined && belongsTo(story, site);
  }
  function isPublic(id: string): boolean {
    const story = snapshot.catalog.metadata.get(id);
    return story !== undefined && !whyHidden(story, snapshot);
  }
  return rules.filter((rule) =>
    rule.kind === "pin"
      ? isOwn(rule.on) && (isOwn(rule.story) || isPublic(rule.story))
      : rule.kind === "block" && isOwn(rule.story),
  );
}

export async function addSiteRule(workspace: Workspace, rule: Rule, site: Site): Promise<ListedRule> {
  const snapshot = await workspace.snapshot();
  const idOf = (name: string) => findOwnStory(snapshot, name, site).id;
  if (rule.kind === "block") return addRule(workspace, { ...rule, story: idOf(rule.story) });
  if (rule.kind !== "pin" || !rule.on) {
    throw new BywayError(
      "forbidden",
      "A site's token can only block its own stories, or pin a story under one of them.",
    );
  }
  return addRule(workspace, { ...rule, story: findStoryFor(snapshot, rule.story, site).id, on: idOf(rule.on) });
}

export async function removeSiteRule(workspace: Workspace, id: string, site: Site): Promise<void> {
  const own = await listSiteRules(workspace, site);
  if (!own.some((rule) => rule.id === id)) throw new BywayError("not-found", `This site has no rule "${id}".`);
  await removeRule(workspace, id);
}

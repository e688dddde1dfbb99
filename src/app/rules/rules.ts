import { checkRange } from "../../core/check.ts";
import { BywayError } from "../../core/errors.ts";
import type { RuleEffect } from "../../core/rule-effect.ts";
import { type Rule, ruleId } from "../../core/rules.ts";
import type { Snapshot } from "../../recommend/related.ts";
import { deleteRule, saveRule } from "../../store/rules.ts";
import { findStories } from "../../store/stories.ts";
import { resolvePlace } from "../places/resolve.ts";
import type { Workspace } from "../runtime/workspace.ts";
import { findStory } from "../stories/find-story.ts";
import { effectOf, refuseMistake, wordsOfTopic } from "./rule-effects.ts";

const LONGEST_NAME = 200;

/** A stored rule, with the id to remove it by, what it says in words, and what it does today. */
export type ListedRule = Rule & { id: string; description: string; effect: RuleEffect };

export async function listRules(workspace: Workspace): Promise<ListedRule[]> {
  const snapshot = await workspace.snapshot();
  return snapshot.policy.rules.map((rule) => listed(rule, snapshot));
}

/** Stories may be named by id or URL, and a place by name. The rule replaces any earlier one on the same matter. */
export async function addRule(workspace: Workspace, given: Rule): Promise<ListedRule> {
  const snapshot = await workspace.snapshot();
  const rule = await resolve(given, workspace, snapshot);
  refuseMistake(rule, snapshot);
  await workspace.store.change((db, revision) => saveRule(db, revision, rule));
  return listed(rule, snapshot);
}

/** A rule on a story that has been merged into another still goes by its old id too. */
export async function removeRule(workspace: Workspace, id: string): Promise<void> {
  const existed = await workspace.store.change(async (db) => {
    const rows = await findStories(db, "id", id.split(":"));
    return deleteRule(
      db,
      rows.reduce((current, row) => current.replace(row.id, row.mergedInto ?? row.id), id),
    );
  });
  if (existed) return;
  throw new BywayError("not-found", `There is no rule "${id}". See their ids with \`byway rules list\`.`);
}

/** The words that mark stories as sensitive, for each language of the corpus. */
export async function listSensitiveWords(workspace: Workspace): Promise<Record<string, string[]>> {
  const { catalog, policy } = await workspace.snapshot();
  const languages = catalog.model?.languages.map(({ language }) => language) ?? ["en"];
  return Object.fromEntries(languages.map((language) => [language, policy.sensitiveWords(language)]));
}

async function resolve(rule: Rule, workspace: Workspace, snapshot: Snapshot): Promise<Rule> {
  const idOf = (name: string) => findStory(snapshot, name).id;
  switch (rule.kind) {
    case "pin":
      return { ...rule, story: idOf(rule.story), on: rule.on ? idOf(rule.on) : null };
    case "block":
    case "sensitive":
      return { ...rule, story: idOf(rule.story) };
    case "place": {
      const place = rule.place ? await resolvePlace(workspace, rule.place) : null;
      return { ...rule, story: idOf(rule.story), place: place?.id ?? null, label: place?.label };
    }
    case "max-age":
      return { ...rule, days: checkRange("days", rule.days) };
    case "exclude-category":
      return { ...rule, category: checkName("category", rule.category) };
    case "exclude-source":
      return { ...rule, source: checkName("source", rule.source) };
    case "cap-source":
      return { ...rule, source: checkName("source", rule.source), picks: checkRange("picks", rule.picks) };
    case "rename-topic":
      return { ...rule, topic: checkTopic(rule.topic, snapshot), name: checkName("name", rule.name) };
    case "mute-topic":
      return { ...rule, topic: checkTopic(rule.topic, snapshot) };
    case "sensitive-words":
    case "ban-word":
      return { ...rule, words: checkName("words", rule.words) };
    default:
      throw new BywayError("usage", "There is no such kind of rule. See `byway rules --help`.");
  }
}

export function checkName(field: string, value: string): string {
  const name = value.replace(/[\s\p{Cc}]+/gu, " ").trim();
  if (name !== "" && name.length <= LONGEST_NAME) return name;
  throw new BywayError("usage", `${field} must have 1 to ${LONGEST_NAME} characters.`);
}

function checkTopic(id: number, { catalog }: Snapshot): number {
  if (catalog.findTopic(id)) return id;
  throw new BywayError("not-found", `There is no topic ${id}. See their ids with \`byway topics\`.`);
}

function listed(rule: Rule, snapshot: Snapshot): ListedRule {
  return { id: ruleId(rule), ...rule, description: describe(rule, snapshot), effect: effectOf(rule, snapshot) };
}

function describe(rule: Rule, snapshot: Snapshot): string {
  const titleOf = (id: string) => `"${snapshot.catalog.metadata.get(id)?.title || id}"`;
  function topicOf(id: number): string {
    const words = wordsOfTopic(id, snapshot);
    return words ? `topic ${id} (${words})` : `topic ${id}`;
  }
  switch (rule.kind) {
    case "pin":
      return `Pin ${titleOf(rule.story)} under ${rule.on ? titleOf(rule.on) : "every story"}`;
    case "block":
      return `Block ${titleOf(rule.story)}`;
    case "sensitive":
      return `Treat ${titleOf(rule.story)} as ${rule.sensitive ? "sensitive" : "not sensitive"}`;
    case "place":
      return `Place ${titleOf(rule.story)} ${rule.place ? `in ${rule.label}` : "nowhere"}`;
    case "max-age":
      return `Pick no story older than ${rule.days} days`;
    case "exclude-category":
      return `Leave out the category "${rule.category}"`;
    case "exclude-source":
      return `Leave out the source "${rule.source}"`;
    case "cap-source":
      return `Pick at most ${rule.picks} from "${rule.source}" for one list`;
    case "rename-topic":
      return `Call ${topicOf(rule.topic)} "${rule.name}"`;
    case "mute-topic":
      return `Mute ${topicOf(rule.topic)}`;
    case "sensitive-words":
      return `${rule.sensitive ? "Count" : "Do not count"} "${rule.words}" as a sign of a sensitive story`;
    case "ban-word":
      return `Keep "${rule.words}" out of reasons`;
  }
}

import { z } from "zod";
import { addSiteRule, listSiteRules, removeSiteRule } from "../../app/access/site-rules.ts";
import { addRule, listRules, listSensitiveWords, removeRule } from "../../app/rules/rules.ts";
import { RANGES } from "../../core/ranges.ts";
import type { Api, Services } from "../api.ts";
import { bodyNumber, name, storyName as story } from "../schemas/parameters.ts";

const Rule = z
  .discriminatedUnion("kind", [
    z.object({ kind: z.literal("pin"), story, on: story.nullable().default(null).describe("Null for every story") }),
    z.object({ kind: z.literal("block"), story }),
    z.object({ kind: z.literal("max-age"), days: bodyNumber(RANGES.days) }),
    z.object({ kind: z.literal("exclude-category"), category: name }),
    z.object({ kind: z.literal("exclude-source"), source: name }),
    z.object({ kind: z.literal("cap-source"), source: name, picks: bodyNumber(RANGES.picks) }),
    z.object({ kind: z.literal("rename-topic"), topic: z.int(), name }),
    z.object({ kind: z.literal("mute-topic"), topic: z.int() }),
    z.object({ kind: z.literal("place"), story, place: name.nullable().describe("Null for no place") }),
    z.object({ kind: z.literal("sensitive"), story, sensitive: z.boolean().default(true) }),
    z.object({ kind: z.literal("sensitive-words"), words: name, sensitive: z.boolean().default(true) }),
    z.object({ kind: z.literal("ban-word"), words: name }),
  ])
  .meta({ id: "Rule" });

const RuleEffect = z.object({
  stories: z.int().nullable().describe("How many public stories it applies to, if it chooses among them"),
  examples: z.array(z.string()).describe("The headlines of the newest few"),
  warning: z.string().nullable().describe("Why it does nothing, or less than it says"),
});

const ListedRule = Rule.and(z.object({ id: z.string(), description: z.string(), effect: RuleEffect }));

const RULES = { path: "/api/v1/rules", tag: "Rules", access: "site" } as const;

export function addRuleRoutes(api: Api, { workspace }: Services): void {
  api.add({ ...RULES, method: "get", summary: "The editors' rules", returns: z.array(ListedRule) }, ({ site }) =>
    site ? listSiteRules(workspace, site) : listRules(workspace),
  );

  api.add(
    {
      ...RULES,
      method: "post",
      summary: "Add a rule",
      description:
        "It replaces any earlier rule on the same matter. " +
        "A site's token can only block its own stories, and pin stories under them.",
      body: Rule,
      returns: ListedRule,
    },
    ({ body, site }) => (site ? addSiteRule(workspace, body, site) : addRule(workspace, body)),
  );

  api.add(
    {
      ...RULES,
      method: "get",
      path: "/api/v1/rules/sensitive-words",
      access: "admin",
      summary: "The words that mark stories as sensitive, by language",
      returns: z.record(z.string(), z.array(z.string())),
    },
    () => listSensitiveWords(workspace),
  );

  const id = z.object({ id: name });
  api.add(
    { ...RULES, method: "delete", path: "/api/v1/rules/{id}", summary: "Remove a rule", params: id, returns: id },
    async ({ params, site }) => {
      await (site ? removeSiteRule(workspace, params.id, site) : removeRule(workspace, params.id));
      return params;
    },
  );
}

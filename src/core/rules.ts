/** An editor's decision. Stories are named by Byway's id and topics by their stable id. */
export type Rule =
  /** Puts `story` first among the picks for `on`, or for every story if that is null. */
  | { kind: "pin"; story: string; on: string | null }
  | { kind: "block"; story: string }
  | { kind: "max-age"; days: number }
  | { kind: "exclude-category"; category: string }
  | { kind: "exclude-source"; source: string }
  /** At most `picks` of one list come from the source. */
  | { kind: "cap-source"; source: string; picks: number }
  | { kind: "rename-topic"; topic: number; name: string }
  | { kind: "mute-topic"; topic: number }
  /** The id of the place that a story is really about, or null for none, and its name when it was set. */
  | { kind: "place"; story: string; place: string | null; label?: string }
  | { kind: "sensitive"; story: string; sensitive: boolean }
  /** Adds words to the list that marks stories as sensitive, or takes them off it. */
  | { kind: "sensitive-words"; words: string; sensitive: boolean }
  /** No reason names or quotes these words. */
  | { kind: "ban-word"; words: string };

export type RuleOf<Kind extends Rule["kind"]> = Extract<Rule, { kind: Kind }>;

/** Names what a rule decides, so that a new decision on the same matter replaces the old one. */
export function ruleId(rule: Rule): string {
  switch (rule.kind) {
    case "max-age":
      return rule.kind;
    case "pin":
      return `${rule.kind}:${rule.story}:${rule.on ?? "all"}`;
    case "block":
    case "place":
    case "sensitive":
      return `${rule.kind}:${rule.story}`;
    case "exclude-category":
      return `${rule.kind}:${rule.category.toLowerCase()}`;
    case "exclude-source":
    case "cap-source":
      return `${rule.kind}:${rule.source.toLowerCase()}`;
    case "rename-topic":
    case "mute-topic":
      return `${rule.kind}:${rule.topic}`;
    case "sensitive-words":
    case "ban-word":
      return `${rule.kind}:${rule.words.toLowerCase()}`;
  }
}

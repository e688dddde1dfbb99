import { LRUCache } from "lru-cache";
import { type Rule, type RuleOf, ruleId } from "../core/rules.ts";
import type { StoryMetadata } from "../core/story.ts";
import type { Collection } from "./corpus/collection.ts";
import type { IndexedStory } from "./corpus/indexed-story.ts";
import { hasAnyOf, isProtected } from "./reasons/unprintable.ts";
import { centredOn, defaultSensitiveWords, sensitiveEntry } from "./sensitive.ts";

/** The editors' rules, ready to be asked. It is made anew whenever the corpus changes. */
export class Policy {
  readonly rules: readonly Rule[];
  readonly #byId: Map<string, Rule>;
  readonly #kinds: Set<Rule["kind"]>;
  readonly #sensitiveTests = new Map<Collection, (story: IndexedStory) => boolean>();
  readonly #sensitive = new WeakMap<IndexedStory, boolean>();
  readonly #printable = new Map<string, LRUCache<string, boolean>>();

  constructor(rules: readonly Rule[]) {
    this.rules = rules;
    this.#byId = new Map(rules.map((rule) => [ruleId(rule), rule]));
    this.#kinds = new Set(rules.map(({ kind }) => kind));
  }

  all<Kind extends Rule["kind"]>(kind: Kind): RuleOf<Kind>[] {
    return this.rules.filter((rule): rule is RuleOf<Kind> => rule.kind === kind);
  }

  /** The rule of a kind on a story's or topic's id, a source or a category. */
  on<Kind extends Rule["kind"]>(kind: Kind, subject: string | number): RuleOf<Kind> | undefined {
    if (!this.#kinds.has(kind)) return undefined;
    return this.#byId.get(`${kind}:${String(subject).toLowerCase()}`) as RuleOf<Kind> | undefined;
  }

  get maxAgeDays(): number | undefined {
    return (this.#byId.get("max-age") as RuleOf<"max-age"> | undefined)?.days;
  }

  /** Ids of the stories pinned under this one: its own pins, then those for every story. */
  pinnedOn({ id }: StoryMetadata): string[] {
    const pins = this.all("pin");
    return [...pins.filter(({ on }) => on === id), ...pins.filter(({ on }) => on === null)].map(({ story }) => story);
  }

  isMainlyOnMutedTopic(story: IndexedStory): boolean {
    if (!this.#kinds.has("mute-topic")) return false;
    const label = story.collection.model.topics?.labels[story.profile.main[0]?.topic];
    return label !== undefined && this.on("mute-topic", label.id) !== undefined;
  }

  isSensitive(story: IndexedStory): boolean {
    let verdict = this.on("sensitive", story.meta.id)?.sensitive ?? this.#sensitive.get(story);
    if (verdict === undefined) {
      verdict = this.#sensitiveTestFor(story.collection)(story);
      this.#sensitive.set(story, verdict);
    }
    return verdict;
  }

  /** The list that marks stories of a language as sensitive, with the editors' changes. */
  sensitiveWords(language: string): string[] {
    const words = [...defaultSensitiveWords(language), ...this.all("sensitive-words").map((rule) => rule.words)];
    return [...new Set(words)].filter((entry) => this.on("sensitive-words", entry)?.sensitive ?? true);
  }

  /** Whether a reason may have these words of a story: none is protected, marks a sensitive story or is banned. */
  mayPrint(text: string, language: string): boolean {
    let verdicts = this.#printable.get(language);
    if (!verdicts) {
      const banned = this.all("ban-word").map(({ words }) => words);
      const isBanned = hasAnyOf([...banned, ...this.sensitiveWords(language)], language);
      verdicts = new LRUCache({ max: 5000, memoMethod: (words) => !isProtected(words) && !isBanned(words) });
      this.#printable.set(language, verdicts);
    }
    return verdicts.memo(text);
  }

  #sensitiveTestFor(collection: Collection): (story: IndexedStory) => boolean {
    let test = this.#sensitiveTests.get(collection);
    if (!test) {
      const list = this.sensitiveWords(collection.model.language);
      test = centredOn(list.flatMap((words) => sensitiveEntry(words, collection) ?? []));
      this.#sensitiveTests.set(collection, test);
    }
    return test;
  }
}

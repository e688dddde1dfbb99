import { LRUCache } from "lru-cache";
import { type Rule, type RuleOf, ruleId } from "../core/rules.ts";
import type { StoryMetadata } from "../core/story.ts";
import type { Collection } from "./corpus/collection.ts";
import type { IndexedStory } from "./corpus/indexed-story.ts";
import { hasAnyOf, isProtected } from "./reasons/unprintable.ts";
import { type Evidence, evidenceReader, type Sensitivity, sensitivityOf, type WordChanges } from "./sensitive/guard.ts";
import { defaultSensitiveWords, OUTRIGHT } from "./sensitive/words.ts";

/** The editors' rules, ready to be asked. It remembers its verdicts, and is made anew whenever a rule changes. */
export class Policy {
  readonly rules: readonly Rule[];
  readonly #byId: Map<string, Rule>;
  readonly #kinds: Set<Rule["kind"]>;
  readonly #wordChanges: WordChanges;
  readonly #evidenceReaders = new Map<Collection, { termCount: number; read(story: IndexedStory): Evidence }>();
  readonly #sensitivities = new WeakMap<IndexedStory, Sensitivity>();
  readonly #printable = new Map<string, LRUCache<string, boolean>>();

  constructor(rules: readonly Rule[]) {
    this.rules = rules;
    this.#byId = new Map(rules.map((rule) => [ruleId(rule), rule]));
    this.#kinds = new Set(rules.map(({ kind }) => kind));
    const changes = this.all("sensitive-words");
    this.#wordChanges = {
      added: changes.filter(({ sensitive }) => sensitive).map(({ words }) => words),
      removed: changes.filter(({ sensitive }) => !sensitive).map(({ words }) => words),
    };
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

  /** Whether a story must not be offered as a surprise. */
  isSensitive(story: IndexedStory): boolean {
    return this.#sensitivityOf(story) !== "none";
  }

  /** Whether a story is so clearly sensitive that its own picks must be plainly similar ones. */
  needsPlainPicks(story: IndexedStory): boolean {
    return this.#sensitivityOf(story) === "clear";
  }

  /** The list that marks stories of a language as sensitive, with the editors' changes. */
  sensitiveWords(language: string): string[] {
    return this.#withChanges(defaultSensitiveWords(language));
  }

  /** Whether a reason may have these words of a story: none is protected, names a sensitive subject or is banned. */
  mayPrint(text: string, language: string): boolean {
    let verdicts = this.#printable.get(language);
    if (!verdicts) {
      const banned = this.all("ban-word").map(({ words }) => words);
      const isBanned = hasAnyOf([...banned, ...this.#withChanges(defaultSensitiveWords(language, OUTRIGHT))], language);
      verdicts = new LRUCache({ max: 5000, memoMethod: (words) => !isProtected(words) && !isBanned(words) });
      this.#printable.set(language, verdicts);
    }
    return verdicts.memo(text);
  }

  #withChanges(defaults: string[]): string[] {
    const words = [...defaults, ...this.#wordChanges.added];
    return [...new Set(words)].filter((entry) => this.on("sensitive-words", entry)?.sensitive ?? true);
  }

  #sensitivityOf(story: IndexedStory): Sensitivity {
    const rule = this.on("sensitive", story.meta.id);
    if (rule) return rule.sensitive ? "clear" : "none";
    let sensitivity = this.#sensitivities.get(story);
    if (!sensitivity) {
      sensitivity = sensitivityOf(this.#evidenceIn(story));
      this.#sensitivities.set(story, sensitivity);
    }
    return sensitivity;
  }

  #evidenceIn(story: IndexedStory): Evidence {
    const { collection } = story;
    if (collection.isDraft(story)) return evidenceReader(collection, this.#wordChanges, story)(story);
    let reader = this.#evidenceReaders.get(collection);
    // A story that came after the reader was made may be the first with one of the sensitive words.
    if (!reader || (story.bag.terms.at(-1) ?? -1) >= reader.termCount) {
      reader = { termCount: collection.termCount, read: evidenceReader(collection, this.#wordChanges) };
      this.#evidenceReaders.set(collection, reader);
    }
    return reader.read(story);
  }
}

// Applies the rules: finds the story that each record of an import is about.
import { groupBy } from "../math/tally.ts";
import { isOutdated } from "./authority.ts";
import * as evidence from "./evidence.ts";
import { emptyHistory, type History, hasId, joinHistories, keysOf, withRecord } from "./history.ts";
import { distrust, type Item, itemsOf } from "./listing.ts";
import { allIds, entryKey, type KeyedRecord, lookupKeys, repeatKey } from "./record.ts";
import { type IdentityRule, isHiddenCopy, mayBeRewriteOf, RULES, type RuleName } from "./rules.ts";

/** A key that more stories share tells nothing: the address is a home page, or the headline is "Letters". */
export const MOST_SHARING = 50;

export interface StoredStory {
  id: string;
  history: History;
  /** Whether an editor has withdrawn or blocked it. */
  hiddenByEditor: boolean;
}

export interface Decision<Record extends KeyedRecord> {
  rule: RuleName;
  /** A record, after any that it repeats or is a later version of. */
  records: Record[];
  /** Whether it is a new story, although another has its id or its address. */
  collides: boolean;
}

/** A story, and the records that were found to be about it. */
export interface Match<Record extends KeyedRecord> extends Omit<StoredStory, "id"> {
  /** None for a new story, and several if a record has shown stored stories to be one. */
  ids: string[];
  decisions: Decision<Record>[];
}

/** An item of the listing, and a story that it could be. */
interface Pair<Record extends KeyedRecord> {
  item: Item<Record>;
  story: Match<Record>;
}

/** Where a rule fits several stories or records, these are tried in turn to single one out. */
const TIE_BREAKERS = [evidence.headlineAgrees, evidence.addressAgrees, evidence.textIsNear];

export class Matcher<Record extends KeyedRecord> {
  readonly #rules: readonly IdentityRule[];
  readonly #stories: Set<Match<Record>>;
  readonly #byKey = new Map<string, Match<Record>[]>();
  /** Stories whose keys are not in `#byKey` yet. Most imports end before anything looks for them. */
  #unindexed: Match<Record>[];
  /** The stories that a record of the current listing stands for. No other record of it can take them. */
  #taken = new Set<Match<Record>>();

  /** `stored` must hold the stories that share a key with any of the records to come. */
  constructor(stored: readonly StoredStory[], rules = RULES) {
    this.#rules = rules;
    this.#unindexed = stored.map(({ id, ...story }) => ({ ...story, ids: [id], decisions: [] }));
    this.#stories = new Set(this.#unindexed);
  }

  /** The stories that any record was about. */
  get matches(): Match<Record>[] {
    return [...this.#stories].filter(({ decisions }) => decisions.length > 0);
  }

  /** Decides a listing's records, each rule for all of them before the next. Later listings see the outcome. */
  match(listing: readonly Record[]): void {
    this.#taken = new Set();
    this.#index();
    const items = itemsOf(listing.filter(({ fingerprint }) => fingerprint !== null));
    const decided = new Map<Item<Record>, { story: Match<Record>; rule: RuleName }>();
    const candidates = new Map(items.map((item) => [item, this.#candidatesFor(item.latest)]));
    this.#weigh(candidates);
    for (const rule of this.#rules) {
      const open = items.filter((item) => !decided.has(item));
      const pairs = open.map((item) => fitting(rule, item, candidates.get(item) ?? []));
      for (const { item, story } of this.#choose(pairs)) decided.set(item, { story, rule: rule.name });
    }
    for (const item of items) {
      const others = candidates.get(item) ?? [];
      const found = decided.get(item);
      if (found) this.#join(item, found.story, found.rule, others);
      else this.#start(item, others);
    }
    const bare = listing.filter(({ fingerprint }) => fingerprint === null);
    for (const repeated of groupBy(bare, repeatKey).values())
      this.#takeDown(repeated.reduce((kept, next) => (isOutdated(next, kept) ? kept : next)));
  }

  /** Marks the addresses that several stories have, and distrusts the ids of a listing that has been renumbered. */
  #weigh(candidates: Map<Item<Record>, Match<Record>[]>): void {
    let isRenumbered = false;
    for (const [item, stories] of candidates) {
      const having = (sign: evidence.Evidence) => stories.filter(({ history }) => sign(item.latest, history));
      item.addressIsShared ||= having(evidence.addressAgrees).length > 1;
      const sameContent = having(evidence.contentAgrees);
      const hasOthersId = having(evidence.trustedIdAgrees).some((story) => !sameContent.includes(story));
      const hadOtherId =
        sameContent.length > 0 && sameContent.every(({ history }) => evidence.idDiffers(item.latest, history));
      isRenumbered ||= hasOthersId && hadOtherId && !item.latest.firm;
    }
    if (!isRenumbered) return;
    for (const { records } of candidates.keys()) for (const record of records) distrust(record, () => !record.firm);
  }

  /** A rule decides only where it singles out one story for a record, and one record for that story. */
  *#choose(pairsByItem: Pair<Record>[][]): Generator<Pair<Record>> {
    const proposals: Pair<Record>[] = [];
    for (const pairs of pairsByItem) {
      // Of several stories with the very same content, any will do.
      const same = pairs.find((pair) => !this.#taken.has(pair.story) && agrees(pair, evidence.contentAgrees));
      if (same) yield this.#take(same);
      else proposals.push(...singledOut(pairs));
    }
    for (const [story, rivals] of groupBy(proposals, (pair) => pair.story)) {
      for (const pair of this.#taken.has(story) ? [] : singledOut(rivals)) yield this.#take(pair);
    }
  }

  #take(pair: Pair<Record>): Pair<Record> {
    this.#taken.add(pair.story);
    return pair;
  }

  /** A record with one story's id and another's address shows that they are one. */
  #join(item: Item<Record>, story: Match<Record>, rule: RuleName, others: Match<Record>[]): void {
    for (const other of others) {
      if (this.#taken.has(other) || !isBridge(item, story.history, other.history)) continue;
      this.#taken.add(other);
      this.#stories.delete(other);
      story.ids.push(...other.ids);
      story.decisions.push(...other.decisions);
      story.hiddenByEditor ||= other.hiddenByEditor;
      story.history = joinHistories([story.history, other.history]);
    }
    this.#record(story, { rule, records: item.records, collides: false });
  }

  #start(item: Item<Record>, others: Match<Record>[]): void {
    const { latest, records } = item;
    const rewritten = others.filter(({ history }) => mayBeRewriteOf(latest, history));
    const original =
      others.find(({ history, hiddenByEditor }) => isHiddenCopy(latest, history, hiddenByEditor)) ??
      rewritten.find((story) => story.hiddenByEditor && rewritten.length === 1 && !this.#taken.has(story));
    if (original && this.#stories.has(original)) {
      original.decisions.push({ rule: "hidden-copy", records, collides: false });
      return;
    }
    const isInUse = (sign: evidence.Evidence) => others.some(({ history }) => sign(latest, history));
    const sharesAddress = latest.ownId === null && (item.addressIsShared || isInUse(evidence.addressAgrees));
    const collides = item.idIsShared || sharesAddress || isInUse(evidence.trustedIdAgrees);
    this.#record(this.#newStory(), { rule: "new", records, collides });
  }

  /** A takedown that only names its story reaches every story with that id or, failing that, at that address. */
  #takeDown(record: Record): void {
    this.#index();
    const holding = (keys: string[]) => [...new Set(keys.flatMap((key) => this.#holders(key)))];
    const withId = holding(allIds(record)).filter(({ history }) => allIds(record).some((id) => hasId(history, id)));
    const isCrowded = record.addresses.some((key) => (this.#byKey.get(key)?.length ?? 0) > MOST_SHARING);
    const namesOneEntry = record.ownId !== null || record.anchor !== null;
    const isAnother = (story: Match<Record>) => record.ownId !== null && this.#taken.has(story);
    const onPage = holding(isCrowded && namesOneEntry ? entryKey(record) : record.addresses).filter(
      (story) => !isAnother(story) && !evidence.idDiffers(record, story.history),
    );
    const atAddress =
      onPage.length === 1 ? onPage : onPage.filter(({ history }) => evidence.addressAgrees(record, history));
    const decision = (rule: RuleName) => ({ rule, records: [record], collides: false });
    for (const story of withId) this.#record(story, decision("id"));
    // A row number may have gone to another story since, so the address counts as well.
    const more =
      withId.length === 0 || atAddress.length === 1 ? atAddress.filter((story) => !withId.includes(story)) : [];
    for (const story of more) this.#record(story, decision("address"));
    // It is remembered, in case the story itself arrives later.
    const canBeFound = record.trustedIds.length > 0 || record.addresses.length > 0;
    if (withId.length + more.length === 0 && canBeFound) this.#record(this.#newStory(), decision("new"));
  }

  #newStory(): Match<Record> {
    const story: Match<Record> = { ids: [], history: emptyHistory(), hiddenByEditor: false, decisions: [] };
    this.#stories.add(story);
    this.#taken.add(story);
    return story;
  }

  #record(story: Match<Record>, decision: Decision<Record>): void {
    story.decisions.push(decision);
    story.history = decision.records.reduce<History>(withRecord, story.history);
    this.#unindexed.push(story);
  }

  #index(): void {
    for (const story of this.#unindexed) {
      for (const key of keysOf(story.history)) {
        const holders = this.#byKey.get(key);
        if (!holders) this.#byKey.set(key, [story]);
        else if (!holders.slice(-MOST_SHARING).includes(story)) holders.push(story);
      }
    }
    this.#unindexed = [];
  }

  #holders(key: string): Match<Record>[] {
    return this.#byKey.get(key)?.filter((story) => this.#stories.has(story)) ?? [];
  }

  #candidatesFor(record: Record): Match<Record>[] {
    if (this.#byKey.size === 0) return [];
    const own = repeatKey(record);
    const telling = lookupKeys(record).filter(
      (key) => key === own || (this.#byKey.get(key)?.length ?? 0) <= MOST_SHARING,
    );
    return [...new Set(telling.flatMap((key) => this.#holders(key)))];
  }
}

function fitting<Record extends KeyedRecord>(rule: IdentityRule, item: Item<Record>, stories: Match<Record>[]) {
  return stories
    .filter(({ history }) => rule.fits(item.latest, history, item))
    .map((story): Pair<Record> => ({ item, story }));
}

function agrees<Record extends KeyedRecord>({ item, story }: Pair<Record>, sign: evidence.Evidence): boolean {
  return sign(item.latest, story.history);
}

/** One pair, or none if they cannot be told apart. */
function singledOut<Record extends KeyedRecord>(pairs: Pair<Record>[]): Pair<Record>[] {
  let left = pairs;
  for (const sign of TIE_BREAKERS) {
    const agreeing = left.length > 1 ? left.filter((pair) => agrees(pair, sign)) : [];
    if (agreeing.length > 0) left = agreeing;
  }
  return left.length === 1 ? left : [];
}

/** Whether the record also fits a second story, by an id or an address that its own story lacks. */
function isBridge<Record extends KeyedRecord>(item: Item<Record>, own: History, other: History): boolean {
  const { latest } = item;
  if (own.records.some((record) => evidence.hasCmsId(record) && evidence.idDiffers(record, other))) return false;
  const fits = (name: RuleName) => RULES.some((rule) => rule.name === name && rule.fits(latest, other, item));
  const hasOtherId = latest.trustedIds.some((id) => hasId(other, id) && !hasId(own, id));
  return (hasOtherId && fits("id")) || (!evidence.pageAgrees(latest, own) && fits("address"));
}

import { BywayError, unanswered } from "../../core/errors.ts";
import { groupBy } from "../../math/tally.ts";
import { RATER_KINDS, type Rater, type RaterKind } from "../ratings.ts";
import { comparable, mayBeOneRater, nameKey } from "./rater-names.ts";

const LONGEST_NAME = 200;
const SHORTEST_SERIES = 5;
/** Each new name is compared with this many others, so that a crowd does not take quadratic time. */
const NAMES_COMPARED = 200;

/** Who rated a file, as the operator states it. It must agree with whatever the file says. */
export interface Signature {
  rater?: string;
  raterKind?: RaterKind;
  /** Confirms that a name which resembles another is a different rater's. */
  newRater?: boolean;
}

/** What a row says of its rater. A cell that is empty is "". */
export interface SignedRow {
  at: string;
  rater: string;
  raterKind: string;
  /** The item, if the row has answers. */
  item?: string;
}

/**
 * Settles who rated, once for a whole file, and gives the rater for each way that a name is written in it. Rows with
 * no name ("") belong to the file's only rater. Any conflict refuses the file, since every row is in doubt.
 */
export function settleRaters(rows: SignedRow[], known: Rater[], given: Signature): Map<string, Rater> {
  const groups = groupByRater(rows, known, given.rater);
  const recorded = new Map(known.map(({ rater, raterKind }) => [rater, raterKind]));
  const raters = Array.from(groups, ([name, own]) => {
    return { rater: name, raterKind: settleKind(name, own, recorded.get(name), given.raterKind) };
  });
  const newcomers = raters.filter(({ rater }) => !recorded.has(rater));
  if (!given.newRater) {
    checkLookalikes(newcomers, known, groups);
    checkSeries(newcomers, groups);
  }
  return new Map(raters.flatMap((rater) => (groups.get(rater.rater) ?? []).map((row) => [row.rater, rater])));
}

function groupByRater(rows: SignedRow[], known: Rater[], given?: string): Map<string, SignedRow[]> {
  const spell = speller(known);
  const named = given ? spell(given) : undefined;
  const signed = rows.filter(({ rater }) => rater !== "");
  const groups = groupBy(signed, ({ rater }) => spell(rater));
  for (const [name, [{ at }]] of groups) {
    if (named && name !== named) {
      refuse(`The file is signed "${name}" (${at}), but --rater says "${given}". Correct it, or leave it out.`);
    }
  }
  if (groups.size > 1) {
    const [first, second] = groups.keys();
    const unsigned = rows.find(({ rater, item }) => item && rater === "");
    if (!unsigned) return groups;
    refuse(
      `The file is signed by both "${first}" and "${second}", but ${unsigned.at} names no rater. Use one name, or name the rater in every row.`,
    );
  }
  const [name = named] = groups.keys();
  if (!name) refuse("The file names no rater. Fill in its rater column, or give the name with --rater.");
  if (!named) checkOneSheet(name, rows);
  return new Map([[name, rows]]);
}

/** Gives each name the spelling that the study has for it, or else the first that came. */
function speller(known: Rater[]): (name: string) => string {
  const settled = new Map(known.map(({ rater }) => [rater.toLowerCase(), rater]));
  const byKey = new Map(known.map(({ rater }) => [nameKey(rater), rater]));
  return (name) => {
    if (name.length > LONGEST_NAME) refuse(`A rater's name may have ${LONGEST_NAME} characters.`);
    if (/[\uFFFD\p{Cc}]/u.test(name)) refuse(`The name "${name}" is garbled. Type it again.`);
    const spelling = settled.get(name.toLowerCase()) ?? byKey.get(nameKey(name)) ?? name;
    byKey.set(nameKey(name), spelling);
    return spelling;
  };
}

/** One signature covers one sheet. An item that comes again unsigned may be from a second sheet, pasted below. */
function checkOneSheet(name: string, rows: SignedRow[]): void {
  for (const [item, own] of groupBy(rows, (row) => row.item)) {
    if (item === undefined || own.length === 1 || own.every(({ rater }) => rater !== "")) continue;
    refuse(
      `One item is rated twice (${own[0].at} and ${own[1].at}), so the unsigned rows may not all be by "${name}". Name the rater in every row, or confirm the name with --rater.`,
    );
  }
}

function settleKind(name: string, rows: SignedRow[], recorded?: RaterKind, given?: RaterKind): RaterKind {
  const claims = [
    ...rows.flatMap(({ at, raterKind }) => (raterKind ? [{ kind: readKind(raterKind, at), by: `in ${at}` }] : [])),
    ...(given ? [{ kind: given, by: "according to --rater-kind" }] : []),
  ];
  const [first] = claims;
  const other = claims.find(({ kind }) => kind !== first.kind);
  if (other) refuse(`"${name}" is a ${first.kind} ${first.by}, but a ${other.kind} ${other.by}. Correct one of them.`);
  if (first && recorded && first.kind !== recorded) {
    refuse(
      `"${name}" is recorded as a ${recorded}, but is a ${first.kind} ${first.by}. Give the ${first.kind} another name, or remove the recorded rater.`,
    );
  }
  return (
    first?.kind ??
    recorded ??
    refuse(`Is "${name}" a person or a model? Fill in the raterKind column, or say it with --rater-kind.`)
  );
}

function readKind(text: string, at: string): RaterKind {
  const kind = RATER_KINDS.find((name) => name === nameKey(text));
  return kind ?? refuse(`raterKind must be "person" or "model", not "${text.slice(0, 40)}" (${at}).`);
}

/** Merging two raters would lose ratings, and splitting one would count them twice, so only the operator can say. */
function checkLookalikes(newcomers: Rater[], known: Rater[], groups: Map<string, SignedRow[]>): void {
  const itemsOf = ({ rater }: Rater) => new Set(groups.get(rater)?.flatMap(({ item }) => item ?? []));
  const others = known.map(comparable);
  for (const rater of newcomers.map(comparable)) {
    const items = itemsOf(rater);
    // Two names under which one file rates the same item are two raters.
    const sharesItem = (other: Rater) => [...itemsOf(other)].some((item) => items.has(item));
    const twin = others.slice(-NAMES_COMPARED).find((other) => mayBeOneRater(rater, other) && !sharesItem(other));
    if (twin) {
      askIfDifferent(
        `"${rater.rater}" may be another spelling of "${twin.rater}". If they are one rater, write "${twin.rater}" throughout.`,
      );
    }
    others.push(rater);
  }
}

/** Dragging "gpt-4" down a spreadsheet's column gives "gpt-5", "gpt-6" and so on, with one row each. */
function checkSeries(newcomers: Rater[], groups: Map<string, SignedRow[]>): void {
  const names = newcomers.flatMap(({ rater }) => (groups.get(rater)?.length === 1 ? [rater] : []));
  const items = new Set(names.map((name) => groups.get(name)?.[0].item));
  const stems = new Set(names.map((name) => name.replace(/\d+/g, "")));
  if (names.length < SHORTEST_SERIES || stems.size > 1 || items.size === 1) return;
  askIfDifferent(
    `"${names[0]}", "${names[1]}" and so on have one row each, as when a name is dragged down a column. If they are one rater, write the name in the first row only.`,
  );
}

function askIfDifferent(text: string): never {
  const choices = [{ label: "They are different raters", value: "true" }];
  throw unanswered({ option: "newRater", text, choices }, "If they are different raters, add --new-rater.");
}

function refuse(reason: string): never {
  throw new BywayError("bad-input", reason);
}

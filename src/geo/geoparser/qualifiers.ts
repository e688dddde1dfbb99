import { distanceKm } from "../distance.ts";
import { holds, type PlaceEntry, type Sense } from "../gazetteer/place-entry.ts";
import type { Mention } from "./mention.ts";
import { VETO } from "./neighbours.ts";

const QUALIFYING_GAP = /^(?:\.?, ?| \(| in | )$/;
const LIST_GOES_ON = /,? (?:and|or|und|et|y|dan) \p{Lu}|, \p{Lu}/uy;
/** A place this prominent keeps its meaning whatever follows its comma. */
const FAMOUS = 7.5;
/** The largest radius of a local place, and how far past an area's edge it may lie and still be in it. */
const LOCAL_KM = 50;

/** Reads "Paris, Texas" as one place and its area, and narrows both to the meanings that agree. */
export function pairQualifiers(mentions: Mention[], text: string): void {
  for (const [index, area] of mentions.entries()) {
    const town = mentions[index - 1];
    const gap = town && area.span.start - town.span.end <= 4 ? text.slice(town.span.end, area.span.start) : "";
    const follows = QUALIFYING_GAP.test(gap) && town.objection !== VETO && area.objection !== VETO;
    if (follows && pair(town, area, gap, text)) continue;
    const states = shortenedStates(area, text);
    if (states.length > 0) Object.assign(area, { senses: states, pairing: "qualifier", objection: 0 });
    if (follows && gap !== " " && liesElsewhere(town, area, text)) town.senses = [];
  }
}

/** Turkish and Korean put the province first: "Bursa'nın İnegöl ilçesinde", "경북 안동시". */
export function pairAddresses(mentions: Mention[], text: string): void {
  for (const [index, town] of mentions.entries()) {
    const area = mentions[index - 1];
    if (!area || town.span.start !== area.span.end + 1 || text[area.span.end] !== " ") continue;
    if (area.objection === VETO || town.objection === VETO) continue;
    const agree = (inner: Sense, { entry }: Sense) =>
      entry.place.kind === "region" && inner.entry !== entry && holds(entry, inner.entry);
    const inside = town.senses.filter((inner) => area.senses.some((outer) => agree(inner, outer)));
    if (inside.length === 0) continue;
    area.senses = area.senses.filter((outer) => inside.some((inner) => agree(inner, outer)));
    area.pairing = "qualifier";
    Object.assign(town, { senses: inside, pairing: "qualified" });
  }
}

function pair(town: Mention, area: Mention, gap: string, text: string): boolean {
  const takesCode =
    gap !== " in " &&
    gap !== " " &&
    area.span.right === null &&
    (area.span.term.isInCapitals || area.span.text.length > 2 || text[area.span.end] === ".");
  const areas = area.span.term.senses.filter((sense) =>
    isShortened(sense)
      ? takesCode || area.senses.includes(sense)
      : area.senses.includes(sense) && sense.role !== "demonym" && sense.role !== "alternate",
  );
  // A qualifier makes a place even of a word such as Mobile or NICE.
  const towns = town.span.term.senses.filter((sense) =>
    sense.role === "name"
      ? town.span.term.nameWord !== "plain"
      : sense.role !== "demonym" && town.senses.includes(sense),
  );
  const agree = (inner: Sense, outer: Sense) => inner.entry !== outer.entry && holds(outer.entry, inner.entry);
  const inside = (town.pairing ? town.senses : towns).filter((inner) => areas.some((outer) => agree(inner, outer)));
  if (inside.length === 0 || (!areas.every(isShortened) && arePeers(town, area, inside, text))) return false;
  town.senses = inside;
  town.pairing ??= "qualified";
  if (town.span.left === null) town.objection = 0;
  area.senses = areas.filter((outer) => inside.some((inner) => agree(inner, outer)));
  area.pairing = "qualifier";
  area.objection = 0;
  return true;
}

/** After a comma or a party ("D-Mass."), a state's abbreviation is the state, whatever stands before it. */
function shortenedStates({ span: { start, end, term, right } }: Mention, text: string): Sense[] {
  if (right !== null || term.key.length > 5) return [];
  const isPlaced =
    text[start - 1] === "-"
      ? /^\W[DRI]$/.test(text.slice(start - 3, start - 1))
      : text[start - 2] === "," && text[end] === ".";
  const isState = ({ role, entry }: Sense) =>
    entry.region === entry &&
    (role === "abbreviation" || (role === "code" && (term.key.length > 2 || text[start - 1] === "-")));
  return isPlaced ? term.senses.filter(isState) : [];
}

/** "Texas, Ohio and Iowa" are three states, although Ohio has a village called Texas. */
function arePeers(town: Mention, area: Mention, inside: Sense[], text: string): boolean {
  const asArea = fame(town.senses.filter(({ entry }) => entry.place.kind !== "city"));
  return asArea >= fame(inside) + 2 && (isInList(town, area, text) || inside.every(({ role }) => role !== "name"));
}

/** The gazetteer has a Soho only in London, so "Soho, Hong Kong." is a place that it does not know. */
function liesElsewhere(town: Mention, area: Mention, text: string): boolean {
  if (town.pairing !== null || fame(town.senses) >= FAMOUS) return false;
  if (area.pairing === "qualifier") return true;
  const areas = area.senses.filter(({ entry, role }) => role === "name" && entry.prominence >= FAMOUS);
  const isStranger = ({ entry, role }: Sense) =>
    role !== "demonym" && entry.place.radiusKm <= LOCAL_KM && areas.every((one) => isOutside(entry, one.entry));
  const endsClause = /[.,;)]/.test(text[area.span.end] ?? ".");
  return areas.length > 0 && town.senses.every(isStranger) && endsClause && !isInList(town, area, text);
}

/** A town is plainly in a state or not. A city has outskirts, a landform spans borders, and countries dispute theirs. */
function isOutside({ place }: PlaceEntry, area: PlaceEntry): boolean {
  return (
    (place.kind === "city" && area.region === area) || distanceKm(place, area.place) > area.place.radiusKm + LOCAL_KM
  );
}

function isInList(town: Mention, area: Mention, text: string): boolean {
  LIST_GOES_ON.lastIndex = area.span.end;
  return LIST_GOES_ON.test(text) || text[town.span.start - 2] === ",";
}

function isShortened({ role }: Sense): boolean {
  return role === "code" || role === "abbreviation";
}

function fame(senses: Sense[]): number {
  return senses.reduce((most, { role, entry }) => (role === "name" ? Math.max(most, entry.prominence) : most), 0);
}

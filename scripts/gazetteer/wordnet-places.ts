import type { Landform, PlaceKind } from "../../src/core/place.ts";
import { gapKm } from "../../src/geo/distance.ts";
import { TRAIT } from "../../src/geo/gazetteer/place-entry.ts";
import { areaId, type GazetteerBuilder, lineage, type RawPlace } from "./builder.ts";
import { addDemonyms } from "./demonyms.ts";
import { extentOf } from "./extent.ts";
import { CLASS, LINK, type Synset, type WordNet } from "./wordnet.ts";

/** WordNet's classes of places. The first that a place is an instance of, at any remove, is its type. */
const TYPES: [RegExp, Landform | PlaceKind][] = [
  [/^continent$/, "continent"],
  [/^(municipality|village|capital|port)$/, "city"],
  [/^country$/, "country"],
  [/^volcano$/, "volcano"],
  [/^(natural elevation|range|mountain peak|pass)$/, "mountain"],
  [/^(stream|waterfall)$/, "river"],
  [/^lake$/, "lake"],
  [/^body of water$/, "sea"],
  [/^(island|archipelago)$/, "island"],
  [/^(peninsula|cape|shore)$/, "coast"],
  [/^desert$/, "desert"],
  [/^forest$/, "forest"],
  [/^valley$/, "valley"],
  [/^(plain|grassland)$/, "plain"],
  [/^park$/, "park"],
  [/^(administrative district|geographical area|district)$/, "region"],
];
const BYGONE = /\b(ancient|former|mytholog|Testament|battle|imaginary)/i;
/** A place that a dictionary lists is better known than its size suggests. */
const LISTED_PROMINENCE = 0.7;
const UNLOCATED_PROMINENCE = 5.2;

/** Takes from WordNet which places are well known, their demonyms, and the areas and landforms that are still missing. */
export function addWordNetPlaces(builder: GazetteerBuilder, wordnet: WordNet): void {
  const drafts = new Map<Synset, RawPlace>();
  const listed = [...wordnet.nouns.values()]
    .filter(({ lexicalClass }) => lexicalClass === CLASS.location || lexicalClass === CLASS.naturalObject)
    .map((synset) => ({ synset, type: typeOf(synset, wordnet), wholes: wordnet.reached(synset, LINK.partOf) }))
    .sort((a, b) => depthOf(a) - depthOf(b));
  const known = (synsets: Synset[]) => synsets.flatMap((synset) => drafts.get(synset) ?? []);
  for (const { synset, type, wholes } of listed) {
    if (type === null) continue;
    const draft =
      match(builder, synset, type, known(wholes)) ??
      create(builder, synset, type, known(wordnet.linked(synset, LINK.partOf)));
    if (draft) drafts.set(synset, draft);
  }
  for (const draft of new Set(drafts.values())) draft.prominence += LISTED_PROMINENCE;
  for (const [synset, draft] of drafts) addSynonyms(builder, synset, draft);
  addDemonyms(builder, wordnet, drafts);
}

/** Countries are matched first, and then wholes before their parts. */
function depthOf({ type, wholes }: { type: string | null; wholes: Synset[] }): number {
  return type === "continent" || type === "country" ? 0 : 1 + wholes.length;
}

function typeOf(synset: Synset, wordnet: WordNet): Landform | PlaceKind | null {
  const direct = wordnet.linked(synset, LINK.instanceOf);
  const classes = [...direct, ...direct.flatMap((kind) => wordnet.reached(kind, LINK.kindOf))].flatMap(
    ({ words }) => words,
  );
  return TYPES.find(([pattern]) => classes.some((word) => pattern.test(word)))?.[1] ?? null;
}

/** The place that the builder already has for this meaning: the same name, a fitting kind, and inside the same area. */
function match(
  builder: GazetteerBuilder,
  synset: Synset,
  type: Landform | PlaceKind,
  wholes: RawPlace[],
): RawPlace | undefined {
  const areas = wholes.filter(({ id }) => /^(country|region):/.test(id));
  const states = areas.filter(({ id }) => /^region:(US|CA|AU|GB)/.test(id));
  const isInside = (draft: RawPlace) => {
    const holders = states.length > 0 ? states : areas.flatMap(lineage).filter(({ kind }) => kind === "country");
    return holders.length === 0 || holders.some((area) => lineage(draft).includes(area));
  };
  const fits = (draft: RawPlace) => {
    if (type === "city") return draft.kind === "city" && areas.length > 0 && isInside(draft);
    if (draft.kind === "city") return false;
    if (type === "country" || type === "continent") return draft.kind !== "district" && draft.kind !== "feature";
    if (draft.id.startsWith("area:")) return type === "region" || draft.landform !== null;
    if (type !== "region" && type !== "island") return false;
    return draft.kind === "country"
      ? states.length === 0 && !areas.some(({ id }) => id === "country:US")
      : areas.length > 0 && isInside(draft);
  };
  const named = (roles?: ["alternate"]) => synset.words.flatMap((word) => builder.named(word, roles));
  return [...named(), ...named(["alternate"])].find(fits);
}

/** WordNet has no coordinates, so a new place takes the extent of the areas that it is part of. */
function create(
  builder: GazetteerBuilder,
  synset: Synset,
  type: Landform | PlaceKind,
  wholes: RawPlace[],
): RawPlace | undefined {
  const holders = wholes.filter(({ kind, radiusKm }) => kind !== "continent" && radiusKm < 2500);
  if (type === "city" || type === "country" || type === "continent" || holders.length === 0) return undefined;
  const words = synset.words.filter((word) => /^[A-Z]/.test(word));
  const name =
    (type !== "region" && words.find((word) => word !== words[0] && word.includes(words[0]) && !word.includes("."))) ||
    words[0];
  if (!name || BYGONE.test(synset.gloss.split(";")[0]) || builder.byId.has(areaId(name))) return undefined;
  const isKnown = (draft: RawPlace) => holders.some((holder) => gapKm(draft, holder) === 0);
  if (builder.named(name).some(isKnown)) return undefined;
  const extent = extentOf(holders);
  return builder.add({
    id: areaId(name),
    name,
    kind: type === "region" && extent.radiusKm > 100 ? "region" : "feature",
    landform: type === "region" || type === "district" || type === "feature" ? null : type,
    parent: lineage(holders[0]).find((area) => holders.every((holder) => lineage(holder).includes(area))),
    prominence: UNLOCATED_PROMINENCE,
    traits: TRAIT.unlocated,
    ...extent,
  });
}

/** Synonyms include nicknames ("Windy City") and past names, so only the first, the usual English one, is a full name. */
function addSynonyms(builder: GazetteerBuilder, { words }: Synset, draft: RawPlace): void {
  for (const word of words.filter((synonym) => /^[A-Z][a-z]/.test(synonym) && synonym.length > 3)) {
    const isPhrase = word.includes(" ");
    if (draft.traits & TRAIT.unlocated) builder.name(draft, word, isPhrase ? "name" : "alternate");
    else if (word === words[0] && draft.kind === "city") builder.name(draft, word, "name");
    else if (!isPhrase || word === words[0]) builder.name(draft, word, "alternate");
  }
}

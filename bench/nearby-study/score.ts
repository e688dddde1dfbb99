import { mean } from "simple-statistics";
import { groupBy } from "../../src/math/tally.ts";
import { wilsonInterval } from "../../src/math/wilson.ts";
import { estimate } from "../../src/study/analysis/statistics.ts";
import { readRatings, serendipityOf, type TownRating } from "./ratings.ts";

export interface StudyPick {
  town: string;
  strategy: "offbeat" | "nearest";
  story: string;
}

type RatedPick = Record<"appropriate" | "like" | "surprising" | "serendipity", number>;

/** Prints the figures of one round. A pick's rating is the mean of its raters', and each town counts once. */
export function scoreRound(name: string): void {
  const ratings = groupBy(readRatings<TownRating>(name), ({ town, story }) => `${town} ${story}`);
  function rated({ town, story }: StudyPick): RatedPick {
    const own = ratings.get(`${town} ${story}`);
    if (!own) throw new Error(`${name} has no rating of ${story} for ${town}.`);
    const of = (read: (rating: TownRating) => number) => mean(own.map(read));
    return {
      appropriate: of(({ appropriate }) => appropriate),
      like: of(({ like }) => like),
      surprising: of(({ surprising }) => surprising),
      serendipity: of(serendipityOf),
    };
  }
  const towns = Array.from(groupBy(readRatings<StudyPick>(`${name}.picks`), ({ town }) => town).values(), (picks) => ({
    offbeat: picks.filter(({ strategy }) => strategy === "offbeat").map(rated),
    nearest: picks.filter(({ strategy }) => strategy === "nearest").map(rated),
  }));
  const served = towns.filter(({ offbeat }) => offbeat.length > 0);
  const leadOver = (baseline: (town: (typeof towns)[number]) => RatedPick[]) =>
    lead(served.map((town) => meanOf(town.offbeat, "serendipity") - meanOf(baseline(town), "serendipity")));

  console.log(name);
  console.table({
    offbeat: summary(served.map(({ offbeat }) => offbeat)),
    nearest: summary(towns.map(({ nearest }) => nearest)),
  });
  console.log(`Lead in serendipity: ${leadOver(({ nearest }) => nearest)}`);
  console.log(
    `With nearest cut to the same length: ${leadOver(({ nearest, offbeat }) => nearest.slice(0, offbeat.length))}`,
  );
}

function summary(lists: RatedPick[][]) {
  const picks = lists.flat();
  const unsuitable = picks.filter(({ appropriate }) => appropriate <= 2).length;
  const { low, high } = wilsonInterval(unsuitable, picks.length);
  const [share, from, to] = [unsuitable / picks.length, low, high].map((value) => (100 * value).toFixed(1));
  const overTowns = (measure: keyof RatedPick) => mean(lists.map((list) => meanOf(list, measure))).toFixed(2);
  return {
    towns: lists.length,
    picks: picks.length,
    appropriate: overTowns("appropriate"),
    like: overTowns("like"),
    surprising: overTowns("surprising"),
    serendipity: overTowns("serendipity"),
    unsuitable: `${unsuitable}, ${share}% (${from} to ${to})`,
  };
}

function meanOf(picks: RatedPick[], measure: keyof RatedPick): number {
  return mean(picks.map((pick) => pick[measure]));
}

function lead(differences: number[]): string {
  const { interval, p } = estimate(differences);
  return `${mean(differences).toFixed(2)} (${interval?.map((end) => end.toFixed(2)).join(" to ")}), p = ${p?.toPrecision(1)}`;
}

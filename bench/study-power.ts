// How often the report and `study learn` find a difference among simulated raters, with and without a planted one.
import { analyseReading } from "../src/study/analysis/reading-report.ts";
import { percent } from "../src/study/figures.ts";
import { learnFrom } from "../src/study/learning/learn.ts";
import type { StudyItem } from "../src/study/study.ts";
import { madeUpStudy, simulateRaters } from "../test/study/simulation.ts";

const STUDIES = 1000;
const LESSONS = 100;
const shareOf = (outcomes: boolean[]) => percent(outcomes.filter(Boolean).length / outcomes.length, 1);

for (const points of [0, 0.55]) {
  const effect = ({ ranks }: StudyItem) => ("bridge" in ranks ? points : 0);
  const found = Array.from({ length: STUDIES }, (_, seed) => {
    const study = madeUpStudy(seed);
    return analyseReading(study, simulateRaters(study, seed, { effect })).conclusion.verdict === "difference";
  });
  console.log(`With ${points} points planted: a difference in ${shareOf(found)} of studies`);
}

const lessons = Array.from({ length: LESSONS }, (_, seed) => {
  const study = madeUpStudy(seed);
  return learnFrom(study, simulateRaters(study, seed));
});
console.log(
  `Fits to noise that would be adopted: ${shareOf(lessons.flat().map(([, fit]) => "better" in fit && fit.better))}`,
);

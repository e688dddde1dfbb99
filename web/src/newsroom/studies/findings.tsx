import { useState } from "preact/hooks";
import type { StudySummary } from "../../../../src/app/study/studies.ts";
import type { RaterKind } from "../../../../src/study/ratings.ts";
import { useLoad } from "../../api/hooks.ts";
import { getReport, studyFile } from "../../api/studies.ts";
import { Select } from "../../ui/form.tsx";
import { Section } from "../../ui/page.tsx";
import { Loaded, Message } from "../../ui/states.tsx";
import { Learning } from "./learning.tsx";

type Raters = RaterKind | "all";

const RATERS: [Raters, string][] = [
  ["person", "People"],
  ["model", "Models"],
  ["all", "People and models, mixed"],
];

/** The report's conclusion and what can be learned from it, on the ratings of people or of models. */
export function Findings({ study, onChange }: { study: StudySummary; onChange(): void }) {
  const { name, kind, ratings, version } = study;
  const [chosen, setChosen] = useState<Raters>("person");
  const hasBoth = ratings.person > 0 && ratings.model > 0;
  const raters = hasBoth ? chosen : ratings.model > 0 ? "model" : "person";
  const report = useLoad(getReport(name, raters), version);
  return (
    <>
      <Section title="Report">
        {hasBoth && (
          <div class="short">
            <Select label="Rest it on the ratings of" options={RATERS} value={raters} onChange={setChosen} />
          </div>
        )}
        <Loaded load={report}>
          {({ conclusion, basis, cautions }) => (
            <div class="stack measure">
              <p class="verdict">{conclusion.headline}</p>
              {conclusion.details.map((detail) => (
                <p key={detail}>
                  <Message text={detail} />
                </p>
              ))}
              <p class="small">{[basis.description, ...cautions].join(" ")}</p>
              <p class="row">
                <a
                  class="button primary"
                  href={studyFile(name, "report.html", { raters })}
                  target="_blank"
                  rel="noreferrer"
                >
                  Open the full report
                </a>
                <a class="button" href={studyFile(name, "report", { raters })} download={`${name}-report.json`}>
                  Download as JSON
                </a>
              </p>
            </div>
          )}
        </Loaded>
      </Section>
      {kind === "reading" && (
        <Learning
          key={`${raters} ${ratings.person} ${ratings.model}`}
          study={study}
          raters={raters}
          onChange={onChange}
        />
      )}
    </>
  );
}

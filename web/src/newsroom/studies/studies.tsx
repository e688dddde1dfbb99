import type { StudySummary } from "../../../../src/app/study/studies.ts";
import { counted } from "../../../../src/core/count.ts";
import { useLoad } from "../../api/hooks.ts";
import { getStudies } from "../../api/studies.ts";
import { AwaitingTraining, useCorpus } from "../../shell/corpus.tsx";
import { formatCount, formatDay } from "../../ui/format.ts";
import { PageHead, Section } from "../../ui/page.tsx";
import { Loaded } from "../../ui/states.tsx";
import { Table } from "../../ui/table.tsx";
import { Adoptions } from "./adoptions.tsx";
import { NewStudy, studyAddress } from "./new-study.tsx";
import { StudyPage } from "./study.tsx";

export function Studies({ item }: { item?: string }) {
  return item ? <StudyPage key={item} name={item} /> : <StudyList />;
}

function StudyList() {
  const { model } = useCorpus();
  const studies = useLoad(getStudies());
  return (
    <>
      <PageHead kicker="Newsroom" title="Blind studies">
        No formula can tell whether a pick is a pleasant surprise, so ask readers. They rate stories without knowing
        what picked them.
      </PageHead>
      <Section title="Your studies">
        <Loaded load={studies}>
          {(rows) => (
            <Table
              label="Studies"
              rows={rows}
              empty="There are none yet."
              columns={[
                {
                  title: "Study",
                  cell: ({ name, closed }) => (
                    <>
                      <a href={studyAddress(name)}>
                        <b>{name}</b>
                      </a>{" "}
                      {closed && "(closed)"}
                    </>
                  ),
                },
                { title: "Pages", cell: ({ kind, sources }) => counted(sources, kind === "place" ? "place" : "story") },
                { title: "Raters", cell: ratersOf },
                { title: "Ratings", cell: ({ ratings }) => formatCount(ratings.person + ratings.model), end: true },
                { title: "Created", cell: ({ created }) => formatDay(created), end: true },
              ]}
            />
          )}
        </Loaded>
      </Section>
      <Section title="What the rankers have learned">
        <Adoptions />
      </Section>
      <Section title="Start a study">{model ? <NewStudy onCreated={studies.reload} /> : <AwaitingTraining />}</Section>
    </>
  );
}

function ratersOf({ raters: { person, model } }: StudySummary): string {
  const people = `${person} ${person === 1 ? "person" : "people"}`;
  return model > 0 ? `${people}, ${counted(model, "model")}` : people;
}

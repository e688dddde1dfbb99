import { useEffect, useRef, useState } from "preact/hooks";
import type { StudySummary } from "../../../../src/app/study/studies.ts";
import { useLoad } from "../../api/hooks.ts";
import { getRaters, removeRater } from "../../api/studies.ts";
import { formatCount } from "../../ui/format.ts";
import { Section } from "../../ui/page.tsx";
import { Loaded } from "../../ui/states.tsx";
import { Table } from "../../ui/table.tsx";
import { Removal } from "./removal.tsx";

export function RaterList({ study, onChange }: { study: StudySummary; onChange(): void }) {
  const load = useLoad(getRaters(study.name), study.version);
  const [chosen, setChosen] = useState<string>();
  const question = useRef<HTMLDivElement>(null);
  const selected = load.data?.find(({ rater }) => rater === chosen);
  useEffect(() => question.current?.focus(), [chosen]);
  return (
    <Section title="Raters">
      <Loaded load={load}>
        {(raters) => (
          <Table
            label="Raters"
            rows={raters}
            empty="Nobody has rated yet."
            columns={[
              { title: "Name", cell: ({ rater }) => <b dir="auto">{rater}</b> },
              { title: "Kind", cell: ({ raterKind }) => raterKind },
              { title: "Ratings", cell: ({ ratings }) => formatCount(ratings), end: true },
              { title: "Pages", cell: ({ sources }) => `${sources} of ${study.sources}`, end: true },
              {
                title: "Action",
                cell: ({ rater }) => (
                  <button type="button" class="quiet" aria-label={`Remove ${rater}`} onClick={() => setChosen(rater)}>
                    Remove
                  </button>
                ),
                end: true,
              },
            ]}
          />
        )}
      </Loaded>
      {selected && (
        <div key={selected.rater} ref={question} tabIndex={-1} class="notice stack-tight">
          <Removal
            subject={`“${selected.rater}”`}
            ratings={selected.ratings}
            adopted={selected.adopted}
            remove={async () => {
              await removeRater(study.name, selected);
              setChosen(undefined);
              onChange();
            }}
            onStale={onChange}
          >
            Remove this rater for good
          </Removal>
          <button type="button" class="quiet" onClick={() => setChosen(undefined)}>
            Keep them
          </button>
        </div>
      )}
    </Section>
  );
}

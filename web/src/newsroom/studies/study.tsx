import type { StudySummary } from "../../../../src/app/study/studies.ts";
import { counted } from "../../../../src/core/count.ts";
import { useAction, useLoad } from "../../api/hooks.ts";
import { getStudy, removeStudy, setClosed } from "../../api/studies.ts";
import { address, navigate, publicAddress } from "../../shell/router.ts";
import { CopyField } from "../../ui/copy-field.tsx";
import { formatDay, formatList } from "../../ui/format.ts";
import { EmptyPage, Figures, PageHead, Section } from "../../ui/page.tsx";
import { Failure, Loaded, Notice } from "../../ui/states.tsx";
import { Exchange } from "./exchange.tsx";
import { Findings } from "./findings.tsx";
import { RaterList } from "./raters.tsx";
import { Removal } from "./removal.tsx";
import { SingleClickButton } from "./single-click-button.tsx";

export function StudyPage({ name }: { name: string }) {
  const load = useLoad(getStudy(name));
  if (load.error?.status === 404) return <EmptyPage title="No such study" />;
  return (
    <Loaded load={load}>
      {(study) => (
        <div class="stack-loose">
          <Outline study={study} />
          <Invitation study={study} onChange={load.reload} />
          <Findings study={study} onChange={load.reload} />
          <Exchange name={name} onImport={load.reload} />
          <RaterList study={study} onChange={load.reload} />
          <Deletion study={study} onStale={load.reload} />
        </div>
      )}
    </Loaded>
  );
}

function Outline({ study }: { study: StudySummary }) {
  const { name, kind, rankers, area, seed, created, sources, items, raters, ratings } = study;
  return (
    <div class="stack">
      <PageHead kicker={`${kind} study`} title={name}>
        Compares {formatList(rankers)} on {counted(sources, kind === "place" ? "place" : "source story")}
        {area && ` in ${area}`}. Frozen on {formatDay(created)}, with seed {seed}.
      </PageHead>
      <Figures
        of={{
          "Stories to rate": items,
          People: raters.person,
          "Ratings by people": ratings.person,
          ...(raters.model > 0 && { Models: raters.model, "Ratings by models": ratings.model }),
        }}
      />
    </div>
  );
}

function Invitation({ study: { name, link, closed }, onChange }: { study: StudySummary; onChange(): void }) {
  const toggle = useAction<void, void>(() => setClosed(name, !closed).then(onChange));
  const button = (
    <SingleClickButton class="quiet" onPress={toggle.run}>
      {closed ? "Reopen the study" : "Close the study"}
    </SingleClickButton>
  );
  return (
    <Section title="Invite raters" aside={button}>
      {closed ? (
        <Notice>The study is closed, and its link takes no more ratings.</Notice>
      ) : (
        <CopyField
          label="One link for everyone. Whoever has it can read the study's stories and rate them."
          text={publicAddress(link)}
        />
      )}
      <Failure message={toggle.error} />
    </Section>
  );
}

function Deletion({ study, onStale }: { study: StudySummary; onStale(): void }) {
  return (
    <details>
      <summary>Delete this study</summary>
      <Removal
        subject="it"
        ratings={study.ratings.person + study.ratings.model}
        adopted={study.adopted}
        remove={() => removeStudy(study).then(() => navigate(address("/newsroom/studies")))}
        onStale={onStale}
      >
        Delete it for good
      </Removal>
    </details>
  );
}

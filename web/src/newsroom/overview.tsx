import { useEffect } from "preact/hooks";
import { counted } from "../../../src/core/count.ts";
import type { TrainingStatus } from "../../../src/http/types.ts";
import { useAction, useLoad } from "../api/hooks.ts";
import { getTraining, startTraining } from "../api/newsroom.ts";
import { useCorpus } from "../shell/corpus.tsx";
import { address } from "../shell/router.ts";
import { type Answers, Field, Form } from "../ui/form.tsx";
import { formatCount, formatLanguage, formatMoment, formatPercent } from "../ui/format.ts";
import { Figures, PageHead, Section } from "../ui/page.tsx";
import { Failure, Loaded, Notice } from "../ui/states.tsx";
import { Table } from "../ui/table.tsx";

const POLL_MS = 700;
const SOURCES_SHOWN = 12;

export function Overview() {
  const { stories, sources, languages, model } = useCorpus();
  return (
    <>
      <div class="stack">
        <PageHead kicker="Newsroom" title="The archive" />
        <Figures of={{ Stories: stories, Topics: model?.topics ?? 0 }} />
      </div>
      <Section title="Training">
        {stories > 0 ? (
          <Training />
        ) : (
          <p>
            There is nothing to train on yet. <a href={address("/newsroom/import")}>Import stories</a> or{" "}
            <a href={address("/newsroom/feeds")}>follow a feed</a>.
          </p>
        )}
      </Section>
      {stories > 0 && (
        <div class="halves">
          <Section title={sources.length > SOURCES_SHOWN ? "Largest sources" : "Sources"}>
            <Table
              label="Stories by source"
              rows={sources.slice(0, SOURCES_SHOWN)}
              columns={[
                { title: "Source", cell: ({ name }) => <a href={address("/", { source: name })}>{name}</a> },
                { title: "Stories", cell: (source) => formatCount(source.stories), end: true },
              ]}
            />
          </Section>
          <Section title="Languages">
            <Table
              label="Stories by language"
              rows={languages}
              columns={[
                { title: "Language", cell: ({ language }) => formatLanguage(language) },
                { title: "Stories", cell: (language) => formatCount(language.stories), end: true },
              ]}
              empty="No story's language is known."
            />
          </Section>
        </div>
      )}
    </>
  );
}

function Training() {
  const { refresh } = useCorpus();
  const load = useLoad(getTraining());
  const start = useAction((answers: Answers) =>
    startTraining({ topics: answers.number("topics"), seed: answers.number("seed") }).then(load.reload),
  );
  useEffect(() => {
    if (!load.data?.running) return load.data && refresh();
    const timer = setTimeout(load.reload, POLL_MS);
    return () => clearTimeout(timer);
  }, [load.data]);
  return (
    <Loaded load={load}>
      {(status) => (
        <div class="stack measure">
          <Standing status={status} />
          {status.running ? (
            <Running running={status.running} />
          ) : (
            <Form action={start} submit="Train now">
              <details>
                <summary>Settings</summary>
                <div class="fields">
                  <Field
                    label="Topics"
                    name="topics"
                    type="number"
                    min={1}
                    max={1000}
                    hint="By default, to suit the archive."
                  />
                  <Field label="Seed" name="seed" type="number" min={0} hint="The same seed gives the same picks." />
                </div>
              </details>
            </Form>
          )}
        </div>
      )}
    </Loaded>
  );
}

function Standing({ status: { running, last, drift } }: { status: TrainingStatus }) {
  const { model } = useCorpus();
  const report = !running && last?.report;
  return (
    <>
      <p>
        {model
          ? `Last trained ${formatMoment(model.trainedAt)}, on ${counted(model.stories, "story")}. ${drift.changed > 0 ? `Since then, ${counted(drift.changed, "story")} changed. ` : ""}New stories are recommended at once, and Byway retrains by itself when enough have changed.`
          : "Byway has not been trained yet, so there are no picks."}
      </p>
      {report && (
        <Notice>
          Found {counted(report.topics, "topic")} in {counted(report.stories, "story")}, in {report.seconds.toFixed(1)}{" "}
          seconds.
        </Notice>
      )}
      {!running && <Failure message={last?.error ?? undefined} />}
    </>
  );
}

function Running({ running: { progress } }: { running: NonNullable<TrainingStatus["running"]> }) {
  const share = progress?.total ? progress.done / progress.total : undefined;
  return (
    <div class="stack-tight">
      <p class="small">
        <b role="status">{progress?.step ?? "Starting"}</b> {share !== undefined && formatPercent(share)}
      </p>
      <progress aria-label="Training" value={share ?? 0} />
      <p class="small">You can leave this page. Readers get their picks all the while.</p>
    </div>
  );
}

import { useState } from "preact/hooks";
import { counted } from "../../../src/core/count.ts";
import { messageOf, type Question } from "../../../src/core/errors.ts";
import { describeFields } from "../../../src/core/source-settings.ts";
import type { ImportResult } from "../../../src/http/types.ts";
import { useAction } from "../api/hooks.ts";
import { importAddress, importFile } from "../api/newsroom.ts";
import { ApiError } from "../api/request.ts";
import { useCorpus } from "../shell/corpus.tsx";
import { address } from "../shell/router.ts";
import { type Answers, Check, Field, Form, Select } from "../ui/form.tsx";
import { Figures, PageHead, Section } from "../ui/page.tsx";
import { Ask, inFormWords } from "../ui/question.tsx";
import { Failure, Message, Notice } from "../ui/states.tsx";

/** A file or address with the options that it is sent with. */
interface Attempt {
  input: File | string;
  options: Record<string, string | undefined>;
}

type Outcome = Attempt & ({ result: ImportResult } | { error: string; question?: Question });

/** What the form calls the options that the server's messages name. */
const LABELS = {
  source: "Source",
  baseUrl: "Site address",
  permalink: "Link pattern",
  map: "Columns",
  dateOrder: "Order of day and month",
  encoding: "Encoding",
  timeZone: "Time zone",
  includePaid: "Include paid stories",
  sync: "Whole archive",
  yes: "Go ahead",
};

export function Import() {
  const { refresh, model, stories } = useCorpus();
  const [outcomes, setOutcomes] = useState<Outcome[]>([]);
  const action = useAction(async (answers: Answers) => {
    setOutcomes([]);
    setOutcomes(await importAll(answers).finally(refresh));
  });
  const retry = useAction(async ({ asked, answer }: { asked: Outcome; answer: Record<string, string> }) => {
    const outcome = await attempt(withAnswer(asked, answer)).finally(refresh);
    setOutcomes((all) => all.map((other) => (other === asked ? outcome : other)));
  });
  return (
    <>
      <PageHead kicker="Newsroom" title="Import stories">
        A WordPress, Ghost, Substack or Medium export, a feed, a spreadsheet, JSON, Markdown or wire copy. Drafts and
        private posts are left out, and importing again never doubles a story.
      </PageHead>
      <Form action={action} submit="Import">
        <Field label="Files" name="files" type="file" multiple />
        <div class="fields">
          <Field
            label="Or an address"
            name="url"
            type="url"
            placeholder="https://"
            hint="A feed, a site or one article."
          />
          <Field label={LABELS.source} name="source" hint="By default, the site's or the file's name." />
        </div>
        <Settings />
        <Check label="Only show what would change" name="dryRun" />
      </Form>
      <div class="stack-loose" aria-live="polite">
        {outcomes.map((outcome) => (
          <Section
            key={nameOf(outcome)}
            title={nameOf(outcome)}
            aside={outcome.options.dryRun && <span class="small">Trial run: nothing was stored</span>}
          >
            {"result" in outcome ? (
              <Report result={outcome.result} />
            ) : outcome.question ? (
              <Ask
                question={outcome.question}
                labels={LABELS}
                busy={retry.busy}
                onAnswer={(answer) => retry.run({ asked: outcome, answer })}
              />
            ) : (
              <Failure message={inFormWords(outcome.error, LABELS)} />
            )}
          </Section>
        ))}
        {outcomes.some((outcome) => "result" in outcome) && stories > 0 && !model && (
          <Notice>
            Next, <a href={address("/newsroom")}>train Byway</a> on these stories.
          </Notice>
        )}
      </div>
    </>
  );
}

function Settings() {
  return (
    <details>
      <summary>More settings</summary>
      <div class="stack">
        <div class="fields">
          <Field label={LABELS.baseUrl} name="baseUrl" type="url" hint="For an export whose links are relative." />
          <Field label={LABELS.permalink} name="permalink" hint="Such as /:year/:slug/" />
          <Field label={LABELS.map} name="map" hint="Such as title=Headline,text=Copy" />
        </div>
        <div class="fields">
          <Select
            label={LABELS.dateOrder}
            hint="For dates such as 03/04/2024."
            name="dateOrder"
            options={[
              ["", "Tell from the file"],
              ["dmy", "Day first"],
              ["mdy", "Month first"],
            ]}
          />
          <Field label={LABELS.encoding} name="encoding" hint="Such as windows-1251" />
          <Field label={LABELS.timeZone} name="timeZone" hint="For times that name none, such as Europe/Berlin" />
        </div>
        <div class="stack-tight">
          <Check label="Include paid stories, by headline and excerpt only" name="includePaid" />
          <Check label="Whole archive: withdraw the source's stories that this lacks" name="sync" />
          <Check label="Go ahead even if that withdraws a large part of them" name="yes" />
        </div>
      </div>
    </details>
  );
}

/** One input after another. A file that cannot be read does not hold up the rest. */
async function importAll(answers: Answers): Promise<Outcome[]> {
  const url = answers.text("url");
  const inputs = [...answers.files("files"), ...(url ? [url] : [])];
  if (inputs.length === 0) throw new Error("Choose a file or give an address.");
  if (inputs.length > 1 && answers.checked("sync")) {
    throw new Error("A whole archive has to come as one file here, or each file would withdraw the others' stories.");
  }
  const options = Object.fromEntries([
    ...["source", "baseUrl", "permalink", "map", "dateOrder", "encoding", "timeZone"].map((name) => [
      name,
      answers.text(name),
    ]),
    ...["includePaid", "sync", "yes", "dryRun"].map((name) => [name, answers.checked(name) ? "true" : undefined]),
  ]);
  const outcomes: Outcome[] = [];
  for (const input of inputs) outcomes.push(await attempt({ input, options }));
  return outcomes;
}

async function attempt({ input, options }: Attempt): Promise<Outcome> {
  try {
    const result = await (input instanceof File ? importFile(input, options) : importAddress(input, options));
    return { input, options, result };
  } catch (error) {
    return {
      input,
      options,
      error: messageOf(error),
      question: error instanceof ApiError ? error.question : undefined,
    };
  }
}

/** An answer about one column adds to those about the others. */
function withAnswer({ input, options }: Attempt, answer: Record<string, string>): Attempt {
  const map = [options.map, answer.map].filter(Boolean).join(",") || undefined;
  return { input, options: { ...options, ...answer, map } };
}

function nameOf({ input }: Attempt): string {
  return input instanceof File ? input.name : input;
}

function Report({
  result: { added, updated, unchanged, withdrawn, skipped, fields, warnings, withdrawals = [] },
}: {
  result: ImportResult;
}) {
  const remarks = [
    ...withdrawals.map(({ title, reason }) => `Withdrawn: “${title}”, ${reason}`),
    ...skipped.map(({ reason, count }) => `Skipped ${counted(count, "record")}: ${reason}`),
    ...warnings,
  ];
  return (
    <>
      <Figures of={{ Added: added, Updated: updated, Unchanged: unchanged, Withdrawn: withdrawn }} />
      {remarks.length > 0 && (
        <ul class="notice stack-tight">
          {remarks.map((remark) => (
            <li key={remark}>
              <Message text={inFormWords(remark, LABELS)} />
            </li>
          ))}
        </ul>
      )}
      {describeFields(fields).map((line) => (
        <p key={line} class="small">
          {line}
        </p>
      ))}
    </>
  );
}

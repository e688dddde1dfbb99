import { useState } from "preact/hooks";
import type { RatingsOptions, RatingsReport } from "../../../../src/app/study/exchange.ts";
import { counted } from "../../../../src/core/count.ts";
import { messageOf, type Question } from "../../../../src/core/errors.ts";
import { useAction } from "../../api/hooks.ts";
import { ApiError } from "../../api/request.ts";
import { importRatings } from "../../api/studies.ts";
import { type Answers, Field, Form, Select } from "../../ui/form.tsx";
import { Ask, inFormWords } from "../../ui/question.tsx";
import { Failure, Message, Notice } from "../../ui/states.tsx";
import { SingleClickButton } from "./single-click-button.tsx";

const REFUSALS_SHOWN = 20;
const LABELS = { rater: "Rater", raterKind: "Who is", encoding: "Encoding" };

interface Upload {
  /** A copy of the file, so that what is saved is what was checked. */
  file: Blob;
  options: { [Option in keyof RatingsOptions]?: string };
}

type Check = Upload & ({ report: RatingsReport } | { error: string; question?: Question });

/** Shows whose ratings a file holds and what they would change, and only then saves them. */
export function ImportRatings({ name, onImport }: { name: string; onImport(): void }) {
  const [check, setCheck] = useState<Check>();
  const [receipt, setReceipt] = useState<RatingsReport>();
  // Each saved file gets an empty form, so that one sheet's rater is not put to the next.
  const [filesSaved, setFilesSaved] = useState(0);

  const submit = useAction(async (answers: Answers) => {
    setCheck(undefined);
    setReceipt(undefined);
    const options = Object.fromEntries(Object.keys(LABELS).map((option) => [option, answers.text(option)]));
    setCheck(await checkFile(name, { file: await copyOf(answers.files("file")[0]), options }));
  });
  const answer = useAction(async (upload: Upload) => setCheck(await checkFile(name, upload)));

  function onSaved(report: RatingsReport) {
    setCheck(undefined);
    setReceipt(report);
    setFilesSaved((count) => count + 1);
    onImport();
  }

  return (
    <div class="stack">
      <div key={filesSaved} onInput={() => setCheck(undefined)}>
        <Form action={submit} submit="Check the ratings">
          <Fields />
        </Form>
      </div>
      {check &&
        ("report" in check ? (
          <Preview name={name} upload={check} report={check.report} onSaved={onSaved} />
        ) : check.question ? (
          <Ask
            question={check.question}
            labels={LABELS}
            busy={answer.busy}
            onAnswer={(given) => answer.run({ file: check.file, options: { ...check.options, ...given } })}
          />
        ) : (
          <Failure message={inFormWords(check.error, LABELS)} />
        ))}
      {receipt && (
        <Notice>
          Saved: {receipt.added} added, {receipt.replaced} replaced, {receipt.blank} left blank and{" "}
          {receipt.refused.length} refused.
        </Notice>
      )}
    </div>
  );
}

function Fields() {
  return (
    <>
      <Field label="A filled-in sheet, as CSV or JSON Lines" name="file" type="file" required />
      <div class="fields">
        <Field label={LABELS.rater} name="rater" placeholder="As the file says" />
        <Select
          label={LABELS.raterKind}
          name="raterKind"
          options={[
            ["", "As the file says"],
            ["person", "A person"],
            ["model", "A model"],
          ]}
        />
        <Field label={LABELS.encoding} name="encoding" placeholder="UTF-8" />
      </div>
    </>
  );
}

async function copyOf(file: File): Promise<Blob> {
  // A browser will not read a file that was saved again after it was chosen.
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Error("The file has changed or moved since you chose it. Choose it again.");
  });
  return new Blob([bytes]);
}

async function checkFile(name: string, { file, options }: Upload): Promise<Check> {
  try {
    return { file, options, report: await importRatings(name, file, { ...options, dryRun: true }) };
  } catch (error) {
    return { file, options, error: messageOf(error), question: error instanceof ApiError ? error.question : undefined };
  }
}

interface PreviewProps {
  name: string;
  upload: Upload;
  report: RatingsReport;
  onSaved(report: RatingsReport): void;
}

function Preview({ name, upload: { file, options }, report: { raters, blank, refused }, onSaved }: PreviewProps) {
  const total = raters.reduce((sum, { ratings }) => sum + ratings, 0);
  const maxChanged = raters.reduce((sum, { changed }) => sum + changed, 0);
  const save = useAction<void, void>(() => importRatings(name, file, { ...options, maxChanged }).then(onSaved));
  return (
    <Notice>
      <div class="stack-tight">
        <p>{total > 0 ? "Nothing is saved yet. The file holds:" : "The file holds no usable rating."}</p>
        {raters.map(({ rater, raterKind, isNew, ratings, changed }) => (
          <p key={rater}>
            {counted(ratings, "rating")} by <b dir="auto">{rater}</b>, a {raterKind} who{" "}
            {isNew ? "is new to this study" : "has rated before"}.{" "}
            {changed > 0 && <b>This changes {changed} of their saved ratings.</b>}
          </p>
        ))}
        {blank > 0 && <p>{counted(blank, "row")} left blank.</p>}
        {refused.length > 0 && <Refusals refused={refused} />}
        {total > 0 && (
          <SingleClickButton class="primary" onPress={save.run}>
            Save {counted(total, "rating")}
          </SingleClickButton>
        )}
        <Failure message={save.error} />
      </div>
    </Notice>
  );
}

function Refusals({ refused }: Pick<RatingsReport, "refused">) {
  return (
    <div>
      {counted(refused.length, "row")} cannot be saved
      {refused.length > REFUSALS_SHOWN && `, of which these are the first ${REFUSALS_SHOWN}`}:
      <ul>
        {refused.slice(0, REFUSALS_SHOWN).map(({ at, reason }) => (
          <li key={at}>
            {at}: <Message text={reason} />
          </li>
        ))}
      </ul>
    </div>
  );
}

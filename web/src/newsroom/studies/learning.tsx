import type { LearnOptions } from "../../../../src/app/study/learn.ts";
import type { StudySummary } from "../../../../src/app/study/studies.ts";
import { useAction } from "../../api/hooks.ts";
import { learn } from "../../api/studies.ts";
import { Section } from "../../ui/page.tsx";
import { Failure, Message, Notice } from "../../ui/states.tsx";
import { Adoptions } from "./adoptions.tsx";

interface Props {
  study: StudySummary;
  raters: LearnOptions["raters"];
  onChange(): void;
}

export function Learning({ study: { name, version }, raters, onChange }: Props) {
  // An undo clears the result, which would otherwise still say that it had been adopted.
  const change = useAction(async (step: "undone" | LearnOptions) => {
    const learned = step === "undone" ? undefined : await learn(name, { raters, ...step });
    onChange();
    return learned;
  });
  const learned = change.result;
  return (
    <Section title="Learn from the ratings">
      <div class="stack measure">
        <p>
          Byway fits its rankers to these ratings, and adopts the result only if it does better on source stories that
          it has not seen.
        </p>
        <div class="row">
          <button type="button" class="primary" aria-disabled={change.busy} onClick={() => change.run({})}>
            Learn
          </button>
          <button type="button" aria-disabled={change.busy} onClick={() => change.run({ dryRun: true })}>
            Try it without adopting
          </button>
        </div>
        <Failure message={change.error} />
        {learned && (
          <Notice>
            <div class="stack-tight">
              {learned.summary.map((sentence) => (
                <p key={sentence}>
                  <Message text={sentence} />
                </p>
              ))}
              {learned.needsTrust && (
                <button type="button" onClick={() => change.run({ trustModels: true })}>
                  Let the models' ratings change live picks
                </button>
              )}
            </div>
          </Notice>
        )}
        <Adoptions version={version} onUndo={() => change.run("undone")} />
      </div>
    </Section>
  );
}

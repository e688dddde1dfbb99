import { useState } from "preact/hooks";
import type { HiddenStory } from "../../../src/app/takedown/hidden.ts";
import type { Withdrawal } from "../../../src/app/takedown/withdraw.ts";
import { type Load, useAction, useLoad } from "../api/hooks.ts";
import { getHiddenStories, previewWithdrawal, reinstateStory, withdrawStory } from "../api/takedowns.ts";
import { useCorpus } from "../shell/corpus.tsx";
import { address } from "../shell/router.ts";
import { type Answers, Check, Form } from "../ui/form.tsx";
import { PageHead, Section } from "../ui/page.tsx";
import { Failure, Loaded, Notice } from "../ui/states.tsx";
import { Table } from "../ui/table.tsx";
import { StoryField } from "./story-field.tsx";

const PAGE = 50;

export function Withdraw() {
  const { refresh } = useCorpus();
  const [limit, setLimit] = useState(PAGE);
  const hidden = useLoad(getHiddenStories(limit));
  function reload() {
    hidden.reload();
    refresh();
  }
  return (
    <>
      <PageHead kicker="Newsroom" title="Withdraw a story">
        It leaves the app, the widget and the feeds at once, and no later import brings it back.
      </PageHead>
      <TakeOut onChange={reload} />
      <Section title="Hidden stories">
        <Hidden stories={hidden} onChange={reload} />
        {hidden.data?.length === limit && (
          <button type="button" onClick={() => setLimit(limit * 4)}>
            Show more
          </button>
        )}
      </Section>
    </>
  );
}

function TakeOut({ onChange }: { onChange(): void }) {
  const action = useAction(async (answers: Answers) => {
    const purge = answers.checked("purge");
    const story = await previewWithdrawal(answers.text("story") ?? "");
    const question = purge
      ? `Withdraw ${nameOf(story)} and erase its text? Byway cannot restore it.`
      : `Withdraw ${nameOf(story)}?`;
    return confirm(question) ? withdrawStory(story.id, purge).finally(onChange) : null;
  });
  return (
    <Form action={action} submit="Withdraw">
      <StoryField label="Story to withdraw" name="story" />
      <Check label="Also erase its text" name="purge" />
      {action.result && (
        <Notice>
          Withdrawn{action.result.purged && " and erased"}: {nameOf(action.result)}.{" "}
          {action.result.remains ?? "A static export keeps it until you export again."}
        </Notice>
      )}
    </Form>
  );
}

function Hidden({ stories, onChange }: { stories: Load<HiddenStory[]>; onChange(): void }) {
  const undo = useAction((id: string) => reinstateStory(id).finally(onChange));
  const wayBack = (story: HiddenStory) =>
    story.cause === "withdrawn" || story.cause === "purged" ? (
      <button
        type="button"
        class="quiet"
        aria-label={`Undo the withdrawal of ${nameOf(story)}`}
        onClick={() => undo.run(story.id)}
      >
        Undo the withdrawal
      </button>
    ) : story.cause === "blocked" ? (
      <a href={address("/newsroom/rules")}>Remove the rule</a>
    ) : (
      story.remedy
    );
  return (
    <>
      <Failure message={undo.error} />
      {undo.result && <Notice>{outcomeOf(undo.result)}</Notice>}
      <Loaded load={stories}>
        {(rows) => (
          <Table
            label="Hidden stories"
            rows={rows}
            empty="Every stored story is public."
            columns={[
              { title: "Story", cell: ({ title, url, id }) => title || url || id },
              { title: "Why", cell: ({ why }) => why },
              { title: "To bring it back", cell: wayBack },
            ]}
          />
        )}
      </Loaded>
    </>
  );
}

function outcomeOf(story: Withdrawal): string {
  if (!story.hidden) return `${nameOf(story)} is public again.`;
  return `${nameOf(story)} is no longer withdrawn, but it is still hidden. ${story.hidden.why} ${story.hidden.remedy}`;
}

function nameOf({ id, title }: Pick<Withdrawal, "id" | "title">): string {
  return `“${title || id}”`;
}

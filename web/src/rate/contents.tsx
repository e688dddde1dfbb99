import type { RaterSession } from "../../../src/app/study/rater.ts";
import { counted } from "../../../src/core/count.ts";
import { withQuery } from "../shell/router.ts";
import { CopyField } from "../ui/copy-field.tsx";
import { Icon } from "../ui/icon.tsx";
import { PageHead, Section } from "../ui/page.tsx";
import { Loading } from "../ui/states.tsx";
import { headlineOf } from "../ui/teaser.tsx";
import type { Outbox } from "./outbox.ts";

const TASKS = {
  reading: "Each page has one story to read, and then others that might be offered after it.",
  place: "Each page puts you in a place, and shows a few stories that might be offered there.",
};

export const pageAddress = (page?: number) => withQuery(location.pathname, { page });

interface Props {
  session: RaterSession;
  outbox: Outbox;
  onNewRater(): void;
}

/** Where a rater starts, takes a break and ends. */
export function Contents({ session, outbox, onNewRater }: Props) {
  const { pages, rater } = session;
  return (
    <div class="stack-loose measure">
      {outbox.unsent > 0 ? <NotSaved outbox={outbox} /> : <Progress session={session} />}
      <Section title={counted(pages.length, "page")}>
        <ol class="ruled close contents">
          {pages.map((page) => (
            <li key={page.page}>
              <a href={pageAddress(page.page)} dir="auto">
                {headlineOf(page)}
              </a>
              <span class="small">
                {page.rated === page.items && <Icon name="tick" />} {page.rated} of {page.items}
              </span>
            </li>
          ))}
        </ol>
      </Section>
      <details>
        <summary>Changing devices, or sharing this one?</summary>
        <div class="stack">
          <CopyField
            label="Your own link, to go on elsewhere. Keep it to yourself."
            text={`${location.origin}${location.pathname}#${rater}`}
          />
          <button type="button" onClick={onNewRater}>
            Start as another person
          </button>
        </div>
      </details>
    </div>
  );
}

function Progress({ session: { kind, pages, statements, scale } }: { session: RaterSession }) {
  const next = pages.find(({ rated, items }) => rated < items);
  const rated = pages.reduce((sum, page) => sum + page.rated, 0);
  return (
    <div class="stack">
      {rated === 0 ? (
        <PageHead title="Which stories are worth finding?">
          {TASKS[kind]} For each of those, say how far you agree, from {scale.least} to {scale.most}:
        </PageHead>
      ) : (
        <PageHead title={next ? "Thank you so far" : "Thank you. That is all of them."}>
          You have rated {counted(rated, "story")}.
        </PageHead>
      )}
      {rated === 0 && (
        <ul class="statements">
          {statements.map(({ name, text }) => (
            <li key={name}>{text}</li>
          ))}
        </ul>
      )}
      <p>
        {next
          ? "Answers are saved as you go, with no name or account. Even one page helps: stop when you like, and open the link again to go on."
          : "Your answers are saved, and you can close this page."}
      </p>
      {next && (
        <a class="button primary" href={pageAddress(next.page)}>
          {rated === 0 ? "Start" : "Go on"}
        </a>
      )}
    </div>
  );
}

function NotSaved({ outbox: { unsent, outlivesPage, state } }: { outbox: Outbox }) {
  if (state === "idle" || state === "saving") return <Loading />;
  return (
    <div class="stack">
      <PageHead title={`${counted(unsent, "answer")} not saved yet`}>
        {state === "refused"
          ? "The study did not take them."
          : "The server is out of reach, and this page keeps trying."}
      </PageHead>
      <p>
        {outlivesPage
          ? "They are kept on this device. If you close the page, open the link again in this browser to send them."
          : "This browser cannot keep them, so leave the page open until it says “Saved”."}
      </p>
    </div>
  );
}

import "./rate.css";
import { useEffect, useState } from "preact/hooks";
import type { RaterSession } from "../../../src/app/study/rater.ts";
import { counted } from "../../../src/core/count.ts";
import { useLoad } from "../api/hooks.ts";
import { getRaterSession } from "../api/rating.ts";
import { getStories } from "../api/reading.ts";
import { useMainFocus } from "../shell/focus.ts";
import { SampleNote } from "../shell/masthead.tsx";
import { EmptyPage } from "../ui/page.tsx";
import { Loaded } from "../ui/states.tsx";
import { SAMPLE_SOURCE } from "../ui/teaser.tsx";
import { Contents } from "./contents.tsx";
import { type Outbox, useOutbox } from "./outbox.ts";
import { keepKey, recallKey } from "./rater-key.ts";
import { Sheet } from "./sheet.tsx";

export function Rate({ token, query }: { token: string; query: URLSearchParams }) {
  const [key, setKey] = useState(() => recallKey(token));
  const load = useLoad(getRaterSession(token, key));
  const sample = useLoad(getStories({ source: SAMPLE_SOURCE, limit: 1 }));
  const outbox = useOutbox(token);
  const page = query.get("page");
  const main = useMainFocus(page);
  const isSettled = outbox.state === "saved";

  // A rater's own link may be opened in a tab that already shows the study.
  useEffect(() => {
    if (location.hash) setKey(recallKey(token));
  }, [location.hash]);
  useEffect(() => {
    if (!load.data) return;
    keepKey(token, load.data.rater);
    setKey(load.data.rater);
  }, [load.data]);
  useEffect(() => {
    if (page === null && isSettled) load.reload();
  }, [page, isSettled]);

  function open(session: RaterSession) {
    if (session.closed) return <Closed unsent={outbox.unsent} />;
    const position = session.pages.findIndex((each) => String(each.page) === page);
    if (position < 0) return <Contents session={session} outbox={outbox} onNewRater={() => setKey(null)} />;
    return <Sheet key={page} token={token} session={session} position={position} outbox={outbox} />;
  }

  return (
    <div class="rating">
      <header>
        <a class="nameplate" href={location.pathname}>
          Byway
        </a>
        <span class="kicker">Reader study</span>
        <SaveState outbox={outbox} />
      </header>
      <main ref={main} tabIndex={-1}>
        {Boolean(sample.data?.total) && <SampleNote />}
        {load.error?.status === 404 ? <Unknown /> : <Loaded load={load}>{open}</Loaded>}
      </main>
    </div>
  );
}

const SAVE_STATES = {
  idle: "",
  saving: "Saving…",
  waiting: "Not saved yet",
  refused: "Not saved.",
  saved: "Saved",
};

function SaveState({ outbox: { state, refusal } }: { outbox: Outbox }) {
  return (
    <p class="small" role="status" data-trouble={refusal !== undefined || state === "waiting"}>
      {SAVE_STATES[state]}
      {refusal && ` ${refusal}`}
    </p>
  );
}

function Closed({ unsent }: { unsent: number }) {
  return (
    <EmptyPage title="This study has closed">
      <p>It takes no more ratings. Thank you for any that you gave.</p>
      {unsent > 0 && (
        <p>
          {counted(unsent, "answer")} on this device did not reach it in time. If whoever invited you reopens the study,
          open this link again to send them.
        </p>
      )}
    </EmptyPage>
  );
}

function Unknown() {
  return (
    <EmptyPage title="No such study">
      <p>Check that you have the whole link, or ask whoever sent it for a new one.</p>
    </EmptyPage>
  );
}

import "./shell.css";
import { useEffect, useErrorBoundary } from "preact/hooks";
import { useLoad } from "../api/hooks.ts";
import { getStatus } from "../api/reading.ts";
import { Explore } from "../explore/explore.tsx";
import { Compare } from "../read/compare.tsx";
import { Front } from "../read/front.tsx";
import { Search } from "../read/search.tsx";
import { StoryPage } from "../read/story.tsx";
import { EmptyPage } from "../ui/page.tsx";
import { Loaded } from "../ui/states.tsx";
import { CorpusContext, Needs } from "./corpus.tsx";
import { useMainFocus } from "./focus.ts";
import { lazy } from "./lazy.tsx";
import { Colophon, Masthead } from "./masthead.tsx";
import { address, useAddress } from "./router.ts";

const Around = lazy(async () => (await import("../around/around.tsx")).Around);
const Newsroom = lazy(async () => (await import("../newsroom/newsroom.tsx")).Newsroom);
const Rate = lazy(async () => (await import("../rate/rate.tsx")).Rate);

export function App() {
  const url = useAddress();
  const [section, token] = segmentsOf(url);
  const [fault] = useErrorBoundary((error) => reportError(error));
  if (fault) return <Broken />;
  // Raters get no way into the other pages, which would show them the rankers' picks.
  return section === "rate" && token ? (
    <Rate key={token} token={token} query={url.searchParams} />
  ) : (
    <Paper url={url} />
  );
}

function Paper({ url }: { url: URL }) {
  const status = useLoad(getStatus());
  const main = useMainFocus(url.pathname);
  // An archive that is still being set up is looked at again with each page.
  useEffect(() => {
    if (status.data && !status.data.model) status.reload();
  }, [url.pathname]);
  return (
    <>
      <Masthead url={url} status={status.data} />
      <main id="main" ref={main} tabIndex={-1}>
        <Loaded load={status}>
          {(corpus) => (
            <CorpusContext value={{ ...corpus, refresh: status.reload }}>
              <Page url={url} />
            </CorpusContext>
          )}
        </Loaded>
      </main>
      <Colophon />
    </>
  );
}

function Page({ url }: { url: URL }) {
  const [section = "", ...rest] = segmentsOf(url);
  const [id, view] = rest;
  const query = url.searchParams;
  if (section === "")
    return (
      <Needs>{["q", "source", "page"].some((name) => query.has(name)) ? <Search query={query} /> : <Front />}</Needs>
    );
  if (section === "newsroom") return <Newsroom path={rest} />;
  if (section === "story" && id && !view) return <StoryPage key={id} id={id} query={query} />;
  if (section === "story" && view === "compare")
    return (
      <Needs model>
        <Compare key={id} id={id} query={query} />
      </Needs>
    );
  if (section === "around")
    return (
      <Needs model>
        <Around query={query} />
      </Needs>
    );
  if (section === "explore")
    return (
      <Needs model>
        <Explore query={query} />
      </Needs>
    );
  return (
    <EmptyPage title="No such page">
      <p>This turning leads nowhere. The address may be mistyped.</p>
      <a class="button" href={address("/")}>
        Go to the front page
      </a>
    </EmptyPage>
  );
}

function Broken() {
  return (
    <main>
      <EmptyPage title="This page broke">
        <p>The fault is Byway's. If it has just been updated, loading the page again will mend it.</p>
        <button type="button" onClick={() => location.reload()}>
          Load it again
        </button>
      </EmptyPage>
    </main>
  );
}

function segmentsOf({ pathname }: URL): string[] {
  const segments = pathname.split("/").filter(Boolean);
  try {
    return segments.map(decodeURIComponent);
  } catch {
    return segments;
  }
}

import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";
import type { CorpusStatus } from "../../../src/app/explore/status.ts";
import { counted } from "../../../src/core/count.ts";
import { EmptyPage } from "../ui/page.tsx";
import { Notice } from "../ui/states.tsx";
import { address } from "./router.ts";

/** What every page knows of the archive. */
interface Corpus extends CorpusStatus {
  /** For a page that has changed it. */
  refresh(): void;
}

export const CorpusContext = createContext<Corpus | null>(null);

export function useCorpus(): Corpus {
  const corpus = useContext(CorpusContext);
  if (!corpus) throw new Error("The page was drawn before the archive's status had loaded.");
  return corpus;
}

/** Shows a page once the archive has what the page needs, and the next step until then. */
export function Needs({ model = false, children }: { model?: boolean; children: ComponentChildren }) {
  const corpus = useCorpus();
  if (corpus.stories === 0) return <NoStories />;
  return model && !corpus.model ? <NotTrained stories={corpus.stories} /> : children;
}

function NoStories() {
  return (
    <EmptyPage title="No stories yet">
      <p>Bring in an archive or follow a few feeds, and Byway will find the stories that nobody thought to look for.</p>
      <a class="button primary" href={address("/newsroom/import")}>
        Import stories
      </a>
      <p class="small">
        Or run <code>byway import FILE</code>. To look around first, run <code>byway demo</code>.
      </p>
    </EmptyPage>
  );
}

function NotTrained({ stories }: { stories: number }) {
  return (
    <EmptyPage title="Not trained yet">
      <p>The archive has {counted(stories, "story")}. This page opens once Byway has learned their topics.</p>
      <a class="button primary" href={address("/newsroom")}>
        Train in the Newsroom
      </a>
      <p class="small">
        Or run <code>byway train</code>.
      </p>
    </EmptyPage>
  );
}

export function AwaitingTraining() {
  return (
    <Notice>
      Picks appear here once Byway has learned the archive's topics.{" "}
      <a href={address("/newsroom")}>Train it in the Newsroom</a>, or run <code>byway train</code>.
    </Notice>
  );
}

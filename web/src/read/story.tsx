import { counted } from "../../../src/core/count.ts";
import { webUrl } from "../../../src/core/url.ts";
import type { PublicStory } from "../../../src/http/types.ts";
import { useLoad } from "../api/hooks.ts";
import { getStory } from "../api/reading.ts";
import { AwaitingTraining, useCorpus } from "../shell/corpus.tsx";
import { address } from "../shell/router.ts";
import { formatCategories, formatPercent } from "../ui/format.ts";
import { EmptyPage, Section, useTitle } from "../ui/page.tsx";
import { Loaded } from "../ui/states.tsx";
import {
  Byline,
  capitalsIn,
  headlineOf,
  Paragraphs,
  placeAddress,
  storyAddress,
  topicAddress,
  writtenIn,
} from "../ui/teaser.tsx";
import { Picks } from "./picks.tsx";
import { Setting } from "./setting.tsx";

export function StoryPage({ id, query }: { id: string; query: URLSearchParams }) {
  const { model } = useCorpus();
  const load = useLoad(getStory(id));
  if (load.error?.status === 404) return <NoSuchStory />;
  const compare = model && (
    <a class="more" href={`${storyAddress(id)}/compare`}>
      Compare rankers
    </a>
  );
  return (
    <Loaded load={load}>
      {(story) => (
        <div class="with-rail story-page">
          <Article story={story} />
          <Section title="Where this leads" aside={compare}>
            {model ? <Picks story={story} query={query} /> : <AwaitingTraining />}
          </Section>
          <div class="stack-loose">
            <Subjects story={story} />
            {model && !story.sensitive && story.places[0]?.about && <Setting story={story} place={story.places[0]} />}
          </div>
        </div>
      )}
    </Loaded>
  );
}

export function NoSuchStory() {
  return (
    <EmptyPage title="No such story">
      <p>It may have been withdrawn, or the address may be mistyped.</p>
      <a class="button" href={address("/")}>
        Go to the front page
      </a>
    </EmptyPage>
  );
}

function Article({ story }: { story: PublicStory }) {
  useTitle(headlineOf(story));
  const original = story.url && webUrl(story.url);
  return (
    <article class="stack">
      <header class="stack-tight">
        {story.categories.length > 0 && <p class="kicker">{formatCategories(story.categories.slice(0, 3))}</p>}
        <h1 {...writtenIn(story)}>
          <span class={capitalsIn(story)}>{headlineOf(story)}</span>
        </h1>
        <Byline story={story}>
          {story.author && <span>{story.author}</span>}
          <span>{counted(story.wordCount, "word")}</span>
          {story.places
            .filter(({ about }) => about)
            .slice(0, 3)
            .map(({ id, name }) => (
              <span key={id}>
                <a href={placeAddress(id)}>{name}</a>
              </span>
            ))}
        </Byline>
      </header>
      <div class="prose" {...writtenIn(story)}>
        <Paragraphs text={story.text || story.excerpt} />
      </div>
      {original ? (
        <a class="button" href={original} rel="noreferrer">
          Read it all at {new URL(original).hostname.replace(/^www\./, "")}
        </a>
      ) : (
        !story.text && <p class="small">This is an excerpt. The story has no page to link to.</p>
      )}
    </article>
  );
}

function Subjects({ story }: { story: PublicStory }) {
  if (story.topics.length === 0) return null;
  const score = story.unexpectedness !== null && (
    <span class="small">Unexpectedness {story.unexpectedness.toFixed(2)}</span>
  );
  return (
    <Section title="What it is about" aside={score}>
      <ul class="subjects">
        {story.topics.map(({ id, name, share, inStory }) => (
          <li key={id}>
            <a href={topicAddress(id)}>{name}</a>
            <span class="small">{formatPercent(share)}</span>
            <progress value={share} aria-hidden="true" />
            {inStory.length > 0 && <span class="small">Here: {inStory.join(", ")}</span>}
          </li>
        ))}
      </ul>
    </Section>
  );
}

import "./read.css";
import type { UnexpectedStory } from "../../../src/app/explore/unexpected-stories.ts";
import { useLoad } from "../api/hooks.ts";
import { getStories, getUnexpected } from "../api/reading.ts";
import { AwaitingTraining, useCorpus } from "../shell/corpus.tsx";
import { address } from "../shell/router.ts";
import { Section, useTitle } from "../ui/page.tsx";
import { Loaded, Notice } from "../ui/states.tsx";
import { Teaser } from "../ui/teaser.tsx";

const SPREAD = 7;
const RECENT_DAYS = 7;

export function Front() {
  useTitle("Front page");
  const { model } = useCorpus();
  // A live archive gets a new front page as it grows. One with little that is recent shows its best of all time.
  const recent = useLoad(model && getUnexpected({ limit: SPREAD, maxAge: RECENT_DAYS }));
  const isThin = recent.data !== undefined && recent.data.length < SPREAD;
  const allTime = useLoad(isThin ? getUnexpected({ limit: SPREAD }) : null);
  const unexpected = isThin ? allTime : recent;
  const latest = useLoad(getStories({ limit: 10 }));
  return (
    <div class="with-rail">
      <div>
        <h1 class="unseen">Front page</h1>
        <Section
          title="Off the beaten track"
          aside={
            <a class="more" href={address("/explore")}>
              Why these?
            </a>
          }
        >
          {model ? (
            <Loaded load={unexpected}>{(stories) => <Spread stories={stories} />}</Loaded>
          ) : (
            <AwaitingTraining />
          )}
        </Section>
      </div>
      <Section
        title="Latest"
        aside={
          <a class="more" href={address("/?page=1")}>
            All stories
          </a>
        }
      >
        <Loaded load={latest}>
          {({ stories }) => (
            <div class="ruled close">
              {stories.map((story) => (
                <Teaser key={story.id} story={story} size="brief" />
              ))}
            </div>
          )}
        </Loaded>
      </Section>
    </div>
  );
}

function Spread({ stories }: { stories: UnexpectedStory[] }) {
  if (stories.length === 0) return <Notice>The editors' rules leave no story to offer here.</Notice>;
  return (
    <div class="spread">
      {stories.map((story, at) => (
        <Teaser
          key={story.id}
          story={story}
          size={at === 0 ? "lead" : undefined}
          kicker={meeting(story)}
          excerpt={story.excerpt}
        />
      ))}
    </div>
  );
}

/** "Railway + choir": its first two topics, each by the first word of its name. */
function meeting({ topics }: UnexpectedStory): string {
  return topics.length < 2
    ? ""
    : topics
        .slice(0, 2)
        .map(({ name }) => name.split(",")[0])
        .join(" + ");
}

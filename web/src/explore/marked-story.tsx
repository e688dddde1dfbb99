import type { ComponentChildren } from "preact";
import type { UnexpectedStory } from "../../../src/app/explore/unexpected-stories.ts";
import { Teaser, topicAddress } from "../ui/teaser.tsx";
import { PairLink } from "./links.tsx";

/** Each has a mark of its own shape, so that they differ without colour. */
const MARKED_TOPICS = 2;

/** A story with the words of its two largest topics marked, and a key to the marks. */
export function MarkedStory({ story }: { story: UnexpectedStory }) {
  const topics = story.topics.slice(0, MARKED_TOPICS);
  return (
    <div class="stack-tight">
      <Teaser
        story={story}
        headline={story.title ? marked(story, "title") : undefined}
        excerpt={marked(story, "excerpt")}
      >
        <span>unexpectedness&nbsp;{story.unexpectedness?.toFixed(2)}</span>
      </Teaser>
      <ul class="mark-key" aria-label="Its two largest topics">
        {topics.map(({ id, name }, rank) => (
          <li key={id}>
            <a href={topicAddress(id)}>
              <mark data-topic={rank}>{name}</mark>
            </a>
          </li>
        ))}
        {topics.length > 1 && (
          <li>
            <PairLink first={topics[0]} second={topics[1]} />
          </li>
        )}
      </ul>
    </div>
  );
}

function marked(story: UnexpectedStory, field: "title" | "excerpt"): ComponentChildren[] {
  const text = story[field];
  const pieces: ComponentChildren[] = [];
  let done = 0;
  for (const { start, end, topic } of story.marks.filter((mark) => mark.field === field)) {
    const rank = story.topics.findIndex(({ id }) => id === topic);
    if (rank < 0 || rank >= MARKED_TOPICS) continue;
    pieces.push(text.slice(done, start), <mark data-topic={rank}>{text.slice(start, end)}</mark>);
    done = end;
  }
  return [...pieces, text.slice(done)];
}

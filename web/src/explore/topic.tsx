import type { TopicTable } from "../../../src/app/explore/topic-table.ts";
import type { Topic, TopicName } from "../../../src/app/topics.ts";
import { useLoad } from "../api/hooks.ts";
import { getStories, getTopics, getTopicTable } from "../api/reading.ts";
import { formatPercent } from "../ui/format.ts";
import { EmptyPage, PageHead, Section } from "../ui/page.tsx";
import { Loaded } from "../ui/states.tsx";
import { Teaser, topicAddress } from "../ui/teaser.tsx";

export function TopicLink({ topic }: { topic: TopicName }) {
  return (
    <a class="topic-link" href={topicAddress(topic.id)} dir="auto">
      {topic.name}
    </a>
  );
}

export function TopicPage({ id }: { id: number }) {
  const load = useLoad(getTopics());
  return (
    <Loaded load={load}>
      {(topics) => {
        const topic = topics.find((each) => each.id === id);
        return topic ? <Portrait topic={topic} /> : <NoSuchTopic />;
      }}
    </Loaded>
  );
}

function NoSuchTopic() {
  return (
    <EmptyPage title="No such topic">
      <p>It may have dissolved into others when Byway was last trained.</p>
      <a class="button" href="/explore">
        See today's topics
      </a>
    </EmptyPage>
  );
}

function Portrait({ topic }: { topic: Topic }) {
  const table = useLoad(getTopicTable(topic.language));
  const typical = useLoad(getStories({ topic: topic.id, limit: 8 }));
  return (
    <div class="stack-loose">
      <PageHead kicker={`Topic ${topic.id} · ${formatPercent(topic.size, 1)} of all words`} title={topic.name}>
        {topic.words.join(", ")}
      </PageHead>
      <div class="with-rail">
        <Section title="Its most typical stories">
          <Loaded load={typical}>
            {({ stories }) => (
              <div class="ruled">
                {stories.length === 0 && <p class="small">No story is mainly about this topic.</p>}
                {stories.map((story) => (
                  <Teaser key={story.id} story={story} excerpt={story.excerpt} />
                ))}
              </div>
            )}
          </Loaded>
        </Section>
        <Loaded load={table}>{(data) => <Company id={topic.id} table={data} />}</Loaded>
      </div>
    </div>
  );
}

function Company({ id, table: { topics, dissimilarity } }: { id: number; table: TopicTable }) {
  const distances = dissimilarity[topics.findIndex((topic) => topic.id === id)] ?? [];
  const nearestFirst = topics
    .map((topic, at) => ({ topic, distance: distances[at] }))
    .filter(({ topic }) => topic.id !== id)
    .sort((first, second) => first.distance - second.distance);
  const each = Math.min(5, Math.floor(nearestFirst.length / 2));
  const lists = { "Often found with": nearestFirst, "Rarely found with": nearestFirst.toReversed() };
  if (each === 0) return null;
  return (
    <div class="stack-loose">
      {Object.entries(lists).map(([title, others]) => (
        <Section key={title} title={title}>
          <ul class="ruled close">
            {others.slice(0, each).map(({ topic }) => (
              <li key={topic.id}>
                <TopicLink topic={topic} />
              </li>
            ))}
          </ul>
        </Section>
      ))}
    </div>
  );
}

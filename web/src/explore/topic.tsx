import type { TopicTable } from "../../../src/app/explore/topic-table.ts";
import type { Topic } from "../../../src/app/explore/topics.ts";
import { isRare, isUsual } from "../../../src/topics/rarity.ts";
import { useLoad } from "../api/hooks.ts";
import { getStories, getTopics, getTopicTable } from "../api/reading.ts";
import { address } from "../shell/router.ts";
import { formatPercent } from "../ui/format.ts";
import { EmptyPage, PageHead, Section } from "../ui/page.tsx";
import { pageIn } from "../ui/pager.tsx";
import { Loaded } from "../ui/states.tsx";
import { Teaser } from "../ui/teaser.tsx";
import { PairLink, TopicLink } from "./links.tsx";
import { PairPage } from "./pair.tsx";

/** One topic or, where the address names a second, the two together. */
export function TopicPage({ query }: { query: URLSearchParams }) {
  const load = useLoad(getTopics());
  return (
    <Loaded load={load}>
      {(topics) => {
        const [topic, other] = ["topic", "with"].map((name) => topics.find(({ id }) => String(id) === query.get(name)));
        if (!topic || (query.has("with") && !other)) return <NoSuchTopic />;
        if (!other || other === topic) return <Portrait key={topic.id} topic={topic} />;
        return <PairPage key={`${topic.id} ${other.id}`} first={topic} second={other} page={pageIn(query)} />;
      }}
    </Loaded>
  );
}

function NoSuchTopic() {
  return (
    <EmptyPage title="No such topic">
      <p>It may have dissolved into others when Byway was last trained.</p>
      <a class="button" href={address("/explore")}>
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
        <Loaded load={table}>{(data) => <Company topic={topic} table={data} />}</Loaded>
      </div>
    </div>
  );
}

function Company({ topic, table: { topics, dissimilarity, frequency } }: { topic: Topic; table: TopicTable }) {
  const row = topics.findIndex(({ id }) => id === topic.id);
  if (row < 0) return null;
  const nearestFirst = [...topics.keys()]
    .filter((other) => other !== row)
    .sort((first, second) => dissimilarity[row][first] - dissimilarity[row][second]);
  const lists = Object.entries({
    "Often found with": nearestFirst.filter((other) => isUsual(frequency[row][other])),
    "Rarely found with": nearestFirst.filter((other) => isRare(frequency[row][other])).reverse(),
  });
  return (
    <div class="stack-loose">
      {lists
        .filter(([, others]) => others.length > 0)
        .map(([title, others]) => (
          <Section key={title} title={title}>
            <ul class="ruled close">
              {others.slice(0, 5).map((other) => (
                <li key={other}>
                  <TopicLink topic={topics[other]} />
                  <PairLink first={topic} second={topics[other]} />
                </li>
              ))}
            </ul>
          </Section>
        ))}
    </div>
  );
}

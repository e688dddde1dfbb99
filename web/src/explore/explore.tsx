import "./explore.css";
import type { TopicTable } from "../../../src/app/explore/topic-table.ts";
import type { Topic } from "../../../src/app/explore/topics.ts";
import type { UnexpectedStory } from "../../../src/app/explore/unexpected-stories.ts";
import { counted } from "../../../src/core/count.ts";
import { useLoad } from "../api/hooks.ts";
import { getHistogram, getTopics, getTopicTable, getUnexpected } from "../api/reading.ts";
import { amend } from "../shell/router.ts";
import { Select } from "../ui/form.tsx";
import { formatLanguage, formatPercent } from "../ui/format.ts";
import { PageHead, Section } from "../ui/page.tsx";
import { Loaded, Notice } from "../ui/states.tsx";
import { Extremes } from "./extremes.tsx";
import { HistogramFigure } from "./histogram.tsx";
import { TopicLink } from "./links.tsx";
import { MarkedStory } from "./marked-story.tsx";
import { TopicPage } from "./topic.tsx";
import { Triangle } from "./triangle.tsx";

export function Explore({ query }: { query: URLSearchParams }) {
  return query.get("topic") ? <TopicPage query={query} /> : <Overview language={query.get("language")} />;
}

function Overview({ language }: { language: string | null }) {
  const table = useLoad(getTopicTable(language));
  return (
    <div class="stack-loose explore">
      <div class="row spaced">
        <PageHead kicker="Explore" title="Where subjects cross">
          Most stories keep to topics that go together. A few join two that rarely meet.
        </PageHead>
        {table.data && <LanguageChoice language={table.data.language} />}
      </div>
      <Loaded load={table}>{(data) => <InLanguage key={data.language} table={data} />}</Loaded>
    </div>
  );
}

function InLanguage({ table }: { table: TopicTable }) {
  const histogram = useLoad(getHistogram(table.language));
  const unexpected = useLoad(getUnexpected({ limit: 6, language: table.language }));
  return (
    <div class="stack-loose">
      <div class="with-rail">
        <Section title="Which topics meet">
          <Triangle table={table} />
        </Section>
        <Section title="How unexpected the stories are">
          <Loaded load={histogram}>{(data) => <HistogramFigure histogram={data} />}</Loaded>
        </Section>
      </div>
      <div class="with-rail">
        <Loaded load={unexpected}>{(stories) => <LeadingStories stories={stories} />}</Loaded>
        {table.topics.length > 2 && <Extremes table={table} />}
      </div>
      <TopicIndex topics={table.topics} />
    </div>
  );
}

function LeadingStories({ stories }: { stories: UnexpectedStory[] }) {
  const rare = stories.filter(({ joinsRarePair }) => joinsRarePair);
  return (
    <Section title={rare.length > 0 ? "Stories that join topics that rarely meet" : "The most mixed stories"}>
      {stories.length === 0 && <Notice>The editors' rules leave no story to offer here.</Notice>}
      {stories.length > 0 && rare.length === 0 && (
        <Notice>
          No story here is mainly about two topics that rarely meet. These have the highest unexpectedness.
        </Notice>
      )}
      <div class="ruled">
        {(rare.length > 0 ? rare : stories).map((story) => (
          <MarkedStory key={story.id} story={story} />
        ))}
      </div>
    </Section>
  );
}

function LanguageChoice({ language }: { language: string }) {
  const languages = [...new Set(useLoad(getTopics()).data?.map((topic) => topic.language))];
  if (languages.length < 2) return null;
  return (
    <div class="short">
      <Select
        label="Stories in"
        options={languages.map((each) => [each, formatLanguage(each)])}
        value={language}
        onChange={(chosen) => amend({ language: chosen })}
      />
    </div>
  );
}

function TopicIndex({ topics }: { topics: Topic[] }) {
  return (
    <Section title={counted(topics.length, "topic")} aside={<span class="small">By their share of all words</span>}>
      {topics.length === 0 && <Notice>These stories have too few words to find topics in.</Notice>}
      <ul class="topic-index">
        {topics.map((topic) => (
          <li key={topic.id}>
            <TopicLink topic={topic} />
            <span class="small">{topic.muted ? "muted" : formatPercent(topic.size, 1)}</span>
            <span class="small">
              {topic.words
                .filter((word) => !topic.name.includes(word))
                .slice(0, 5)
                .join(", ")}
            </span>
          </li>
        ))}
      </ul>
    </Section>
  );
}

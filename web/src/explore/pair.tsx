import type { Topic } from "../../../src/app/explore/topics.ts";
import { counted } from "../../../src/core/count.ts";
import { useLoad } from "../api/hooks.ts";
import { getStories, getTopicTable } from "../api/reading.ts";
import { address } from "../shell/router.ts";
import { PageHead, Section } from "../ui/page.tsx";
import { PAGE_SIZE, Pager } from "../ui/pager.tsx";
import { Loaded, Notice } from "../ui/states.tsx";
import { Teaser } from "../ui/teaser.tsx";
import { TopicLink } from "./links.tsx";

/** The stories that join two topics. */
export function PairPage({ first, second, page }: { first: Topic; second: Topic; page: number }) {
  const table = useLoad(getTopicTable(first.language)).data;
  const offset = (page - 1) * PAGE_SIZE;
  const joining = useLoad(getStories({ topic: first.id, otherTopic: second.id, limit: PAGE_SIZE, offset }));
  const [row, column] = [first, second].map((topic) => table?.topics.findIndex(({ id }) => id === topic.id) ?? -1);
  const frequency = table?.frequency[row]?.[column];
  return (
    <div class="stack-loose">
      <PageHead kicker="Two topics" title={`“${first.name}” and “${second.name}”`}>
        {frequency && `How often they meet, compared with other topics: ${frequency}.`}
      </PageHead>
      <div class="with-rail">
        <Loaded load={joining}>
          {({ stories, total }) => (
            <Section title={total === 0 ? "No story joins them" : `${counted(total, "story")} with both`}>
              {total === 0 && <Notice>No story has both among its main topics. Each has stories of its own.</Notice>}
              <div class="ruled">
                {stories.map((story) => (
                  <Teaser key={story.id} story={story} excerpt={story.excerpt} />
                ))}
              </div>
              <Pager
                page={page}
                total={total}
                linkTo={(to) => address("/explore", { topic: first.id, with: second.id, page: to })}
              />
            </Section>
          )}
        </Loaded>
        <Section title="Each by itself">
          <ul class="ruled close">
            {[first, second].map((topic) => (
              <li key={topic.id}>
                <TopicLink topic={topic} />
                <p class="small">{topic.words.join(", ")}</p>
              </li>
            ))}
          </ul>
        </Section>
      </div>
    </div>
  );
}

import type { TopicName } from "../../../src/app/explore/topics.ts";
import { address } from "../shell/router.ts";
import { topicAddress } from "../ui/teaser.tsx";

export const pairAddress = (first: TopicName, second: TopicName) =>
  address("/explore", { topic: first.id, with: second.id });

export function TopicLink({ topic }: { topic: TopicName }) {
  return (
    <a class="topic-link" href={topicAddress(topic.id)} dir="auto">
      {topic.name}
    </a>
  );
}

export function PairLink({ first, second }: { first: TopicName; second: TopicName }) {
  return (
    <a class="small pair-link" href={pairAddress(first, second)}>
      Stories with both
      <span class="unseen">{`: ${first.name} and ${second.name}`}</span>
    </a>
  );
}

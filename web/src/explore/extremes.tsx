import type { TopicTable } from "../../../src/app/explore/topic-table.ts";
import { isRare, isUsual } from "../../../src/topics/rarity.ts";
import { Section } from "../ui/page.tsx";
import { PairLink, TopicLink } from "./links.tsx";
import { distinctPairs, type Pair, pairsOf } from "./pairs.ts";

/** Lists the pairs of topics that meet most and least often. */
export function Extremes({ table }: { table: TopicTable }) {
  const all = pairsOf(table, [...table.topics.keys()]);
  const rare = all.filter(({ frequency }) => isRare(frequency));
  const usual = all.filter(({ frequency }) => isUsual(frequency));
  const most = Math.min(6, Math.ceil(table.topics.length / 3));
  return (
    <div class="stack-loose">
      <PairList title="Topics that rarely meet" table={table} pairs={distinctPairs(rare.toReversed(), most)} />
      <PairList title="Topics that go together" table={table} pairs={distinctPairs(usual, most)} />
    </div>
  );
}

function PairList({ title, table: { topics }, pairs }: { title: string; table: TopicTable; pairs: Pair[] }) {
  if (pairs.length === 0) return null;
  return (
    <Section title={title}>
      <ul class="ruled close pair-list">
        {pairs.map(({ first, second }) => (
          <li key={first}>
            <TopicLink topic={topics[first]} />
            <span>
              <i>and</i> <TopicLink topic={topics[second]} />
            </span>
            <PairLink first={topics[first]} second={topics[second]} />
          </li>
        ))}
      </ul>
    </Section>
  );
}

import { useMemo, useState } from "preact/hooks";
import type { TopicTable } from "../../../src/app/explore/topic-table.ts";
import { FREQUENCIES } from "../../../src/topics/rarity.ts";
import { navigate } from "../shell/router.ts";
import { useSize } from "../ui/size.ts";
import { PairLink, pairAddress } from "./links.tsx";
import { type Pair, pairsOf, seriate } from "./pairs.ts";

const MOST_TOPICS = 22;
const [LABEL_WIDTH, SMALLEST_SIDE, LARGEST_SIDE] = [165, 14, 26];

/** Which topics rarely meet: a square for every two of the largest. */
export function Triangle({ table }: { table: TopicTable }) {
  const [figure, { width }] = useSize<HTMLElement>();
  const [pointed, setPointed] = useState<Pair>();
  const room = width - LABEL_WIDTH;
  const fitting = Math.max(3, Math.min(table.topics.length, MOST_TOPICS, Math.floor(room / SMALLEST_SIDE)));
  const side = Math.max(SMALLEST_SIDE, Math.min(LARGEST_SIDE, room / fitting));
  const order = useMemo(() => seriate(table, [...table.topics.keys()].slice(0, fitting)), [table, fitting]);
  const pairs = useMemo(() => pairsOf(table, order), [table, order]);
  const open = ({ first, second }: Pair) => navigate(pairAddress(table.topics[first], table.topics[second]));
  const at = (topic: number) => side * order.indexOf(topic);
  const nameOf = (topic: number) => table.topics[topic].name;
  if (table.topics.length < 3) return <p class="small">There are too few topics to compare.</p>;
  return (
    <figure class="stack triangle" ref={figure}>
      <svg
        width="100%"
        height={side * order.length}
        role="img"
        aria-label="How often each two topics meet"
        onPointerLeave={({ pointerType }) => pointerType === "mouse" && setPointed(undefined)}
      >
        {pairs.map((pair) => (
          <rect
            key={`${pair.first} ${pair.second}`}
            class={pair === pointed ? "pointed" : undefined}
            data-shade={FREQUENCIES.indexOf(pair.frequency)}
            x={at(pair.second)}
            y={at(pair.first)}
            width={side - 1.5}
            height={side - 1.5}
            onPointerEnter={() => setPointed(pair)}
            // A finger is too broad to trust, so a tap only names the pair and offers its link.
            onPointerUp={({ pointerType, button }) => pointerType === "mouse" && button === 0 && open(pair)}
          />
        ))}
        {order.map((topic) => (
          <text
            key={topic}
            class={topic === pointed?.first || topic === pointed?.second ? "pointed" : undefined}
            x={at(topic) + 4}
            y={at(topic) + side / 2}
          >
            {nameOf(topic)}
          </text>
        ))}
      </svg>
      <figcaption class="small stack-tight">
        <span class="shades">
          Meet often
          <svg width={16 * FREQUENCIES.length} height="14" aria-hidden="true">
            {FREQUENCIES.map((shade, step) => (
              <rect key={shade} data-shade={step} x={16 * step} width="14.5" height="14" />
            ))}
          </svg>
          Hardly ever
        </span>
        <span class="reading">
          {pointed && pairs.includes(pointed)
            ? `“${nameOf(pointed.first)}” and “${nameOf(pointed.second)}” meet ${pointed.frequency}: a dissimilarity of ${pointed.dissimilarity.toFixed(2)}.`
            : `Each square stands for the topic above it and the topic to its right, among the ${order.length} largest. Choose one for the stories that join them.`}
          {pointed && pairs.includes(pointed) && (
            <PairLink first={table.topics[pointed.first]} second={table.topics[pointed.second]} />
          )}
        </span>
      </figcaption>
    </figure>
  );
}

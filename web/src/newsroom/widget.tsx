import { useState } from "preact/hooks";
import type { ClickRate } from "../../../src/app/widget/counter.ts";
import { useLoad } from "../api/hooks.ts";
import { getClickRates, getMissedPages, getMostClicked } from "../api/newsroom.ts";
import { publicAddress } from "../shell/router.ts";
import { Select } from "../ui/form.tsx";
import { formatCount, formatDay, formatPercent } from "../ui/format.ts";
import { PageHead, Section } from "../ui/page.tsx";
import { Loaded } from "../ui/states.tsx";
import { Table } from "../ui/table.tsx";
import { storyAddress } from "../ui/teaser.tsx";

const PERIODS = ["7", "30", "90", "365"].map((days): [string, string] => [days, `The last ${days} days`]);

export function Widget() {
  const [days, setDays] = useState("30");
  const rates = useLoad(getClickRates(days));
  const picks = useLoad(getMostClicked(days));
  const misses = useLoad(getMissedPages());
  return (
    <>
      <div class="stack">
        <PageHead kicker="Newsroom" title="The widget">
          Two lines in your article template put picks under every story. Views and clicks are counted in aggregate
          only.
        </PageHead>
        <pre>
          <code>{`<script src="${publicAddress("/widget.js")}" async></script>\n<byway-related></byway-related>`}</code>
        </pre>
      </div>
      <Section title="Click rates">
        <div class="short">
          <Select label="Period" options={PERIODS} value={days} onChange={setDays} />
        </div>
        <Loaded load={rates}>{(rows) => <ClickRates rows={rows} />}</Loaded>
      </Section>
      <Section title="Most clicked picks">
        <p class="measure">In the same period. A story that is offered more often has more chances of a click.</p>
        <Loaded load={picks}>
          {(rows) => (
            <Table
              label="Most clicked picks"
              rows={rows}
              empty="No pick has been clicked in this period."
              columns={[
                { title: "Story", cell: ({ id, title }) => <a href={storyAddress(id)}>{title || id}</a> },
                { title: "Source", cell: ({ source }) => source },
                { title: "Published", cell: ({ published }) => published && formatDay(published), end: true },
                { title: "Clicks", cell: ({ clicks }) => <b>{formatCount(clicks)}</b>, end: true },
              ]}
            />
          )}
        </Loaded>
      </Section>
      <Section title="Pages with no story">
        <p class="measure">Where the widget finds no story, import the page or check its canonical link.</p>
        <Loaded load={misses}>
          {(rows) => (
            <Table
              label="Pages with no story"
              rows={rows}
              empty="There are none so far."
              columns={[
                // Anyone can report an address, so it is not made a link.
                { title: "Page", cell: ({ url }) => <span class="address">{url}</span> },
                { title: "Views", cell: ({ views }) => formatCount(views), end: true },
                { title: "Last seen", cell: ({ lastSeen }) => formatDay(lastSeen), end: true },
              ]}
            />
          )}
        </Loaded>
      </Section>
    </>
  );
}

function ClickRates({ rows }: { rows: ClickRate[] }) {
  const widest = Math.max(...rows.map(({ high }) => high));
  const x = (rate: number) => formatPercent(rate / widest, 1);
  return (
    <Table
      label="Click rates by ranker"
      rows={rows}
      empty="The widget has not been viewed in this period."
      columns={[
        {
          title: "Ranker",
          cell: ({ ranker, versus }) => (
            <>
              <b>{ranker}</b> {versus && <span class="small">split with {versus}</span>}
            </>
          ),
        },
        { title: "Widget", cell: ({ widget }) => widget },
        { title: "Views", cell: ({ views }) => formatCount(views), end: true },
        { title: "Clicks", cell: ({ clicks }) => formatCount(clicks), end: true },
        { title: "Rate", cell: ({ rate }) => <b>{formatPercent(rate, 1)}</b>, end: true },
        {
          title: "95% interval",
          end: true,
          cell: ({ low, rate, high }) => (
            <>
              {formatPercent(low, 1)} to {formatPercent(high, 1)}
              <svg class="interval" aria-hidden="true">
                <line x2="100%" y1="50%" y2="50%" />
                <line x1={x(low)} x2={x(high)} y1="50%" y2="50%" />
                <circle cx={x(rate)} cy="50%" r="4" />
              </svg>
            </>
          ),
        },
      ]}
    />
  );
}

import { counted } from "../../../../src/core/count.ts";
import type { Place } from "../../../../src/core/place.ts";
import { isWide } from "../wording.ts";
import { type Label, LINE_HEIGHT } from "./layout.ts";
import { PIN_RADIUS, type Scene } from "./scene.ts";

export function Marks({ scene: { countries, rings, towns, dots, pins, here } }: { scene: Scene }) {
  return (
    <>
      <g class="countries">
        {countries.map((label) => (
          <Words key={label.lines[0]} label={label} />
        ))}
      </g>
      <g class="rings">
        {rings.map(({ id, at: [x, y], radius }) => (
          <circle key={id} cx={x} cy={y} r={radius} />
        ))}
      </g>
      <g class="towns">
        {towns.map(({ place, at: [x, y], radius, label }) => (
          <g key={place.id}>
            <circle cx={x} cy={y} r={radius} />
            {label && <Words label={label} />}
          </g>
        ))}
      </g>
      <g class="dots">
        {dots.map(({ place, hidden, at: [x, y], radius }) => (
          <circle key={place.id} class={styleOf(place)} cx={x} cy={y} r={radius}>
            <title>{`${place.label}: ${counted(place.stories, "story")}${hidden ? `. Zoom in for ${counted(hidden, "more place")}.` : ""}`}</title>
          </circle>
        ))}
      </g>
      <g class="topics">{rings.map(({ id, label }) => label && <Words key={id} label={label} />)}</g>
      <g class="names">
        {dots.map(({ place, label }) => label && <Words key={place.id} label={label} class={styleOf(place)} />)}
      </g>
      <g class="pins">
        <path d={pins.map(({ from, at }) => `M${from}L${at}`).join("")} />
        {here && <circle class="here" cx={here[0]} cy={here[1]} r="6" />}
        {pins.map(({ at }, position) => (
          <g key={position} class="pin" transform={`translate(${at})`}>
            <circle r={PIN_RADIUS} />
            <text text-anchor="middle">{position + 1}</text>
          </g>
        ))}
      </g>
    </>
  );
}

const styleOf = (place: Place) => (isWide(place) ? "wide" : undefined);

function Words({ label: { at, anchor, lines }, class: style }: { label: Label; class?: string }) {
  return (
    <text class={style} text-anchor={anchor} transform={`translate(${at})`}>
      {lines.map((line, row) => (
        <tspan key={line} x="0" y={LINE_HEIGHT * row}>
          {line}
        </tspan>
      ))}
    </text>
  );
}

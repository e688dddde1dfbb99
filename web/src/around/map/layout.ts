import type { Size } from "../../ui/size.ts";
import type { Bounds, Point } from "./basemap.ts";

export interface Label {
  /** The start, middle or end of its first line. */
  at: Point;
  anchor: "start" | "middle" | "end";
  lines: string[];
}

const LETTER_WIDTH = 7.1;
export const LINE_HEIGHT = 15;
const SIDES = [
  [1, 0],
  [-1, 0],
  [0, -1],
  [0, 1],
];
const ANCHORS = ["end", "middle", "start"] as const;

/** Hands out room on the map, first come first served, so that nothing is drawn over anything else. */
export class Layout {
  readonly #taken: Bounds[] = [];
  readonly #size: Size;

  constructor(size: Size) {
    this.#size = size;
  }

  reserve(box: Bounds): void {
    this.#taken.push(box);
  }

  /** Takes the room for a round mark, if it is free. */
  mark(at: Point, radius: number): boolean {
    return this.#claim(boxAround(at, radius));
  }

  /** Finds room for words `gap` away from a point: to its right, to its left, above or below it. */
  label([x, y]: Point, gap: number, lines: string[], letterWidth = LETTER_WIDTH): Label | undefined {
    const across = (letterWidth * Math.max(...lines.map(({ length }) => length))) / 2;
    const down = (LINE_HEIGHT * lines.length) / 2;
    const sides = gap === 0 ? [[0, 0]] : SIDES;
    for (const [right, below] of sides) {
      const middle = y + below * (gap + down);
      if (!this.#claim(boxAround([x + right * (gap + across), middle], across, down))) continue;
      return { at: [x + right * gap, middle - down + LINE_HEIGHT / 2], anchor: ANCHORS[right + 1], lines };
    }
  }

  isClear(at: Point, radius: number): boolean {
    return !this.#collides(boxAround(at, radius));
  }

  #claim(box: Bounds): boolean {
    const [[left, top], [right, bottom]] = box;
    const isFree =
      left >= 0 && top >= 0 && right <= this.#size.width && bottom <= this.#size.height && !this.#collides(box);
    if (isFree) this.reserve(box);
    return isFree;
  }

  #collides([[left, top], [right, bottom]]: Bounds): boolean {
    return this.#taken.some(([from, to]) => left < to[0] && right > from[0] && top < to[1] && bottom > from[1]);
  }
}

function boxAround([x, y]: Point, across: number, down = across): Bounds {
  return [
    [x - across, y - down],
    [x + across, y + down],
  ];
}

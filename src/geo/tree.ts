import KDBush from "kdbush";
import type { Coordinates } from "../core/record.ts";

/** An index for `geokdbush`, which answers with positions in `points`. */
export function treeOf(points: readonly Coordinates[]): KDBush {
  const tree = new KDBush(points.length);
  for (const { lon, lat } of points) tree.add(lon, lat);
  return tree.finish();
}

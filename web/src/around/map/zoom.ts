import { select } from "d3-selection";
import { type ZoomBehavior, type ZoomTransform, zoom, zoomIdentity } from "d3-zoom";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { useSize } from "../../ui/size.ts";
import { WORLD } from "./basemap.ts";
import { View } from "./view.ts";

/** About 10 m to a pixel: enough to part the quarters of a town. */
const CLOSEST = 4096;

/** Pans and zooms an element by mouse and touch, and by the functions returned. */
export function useZoom() {
  const [ref, size] = useSize<HTMLDivElement>();
  const [transform, setTransform] = useState<ZoomTransform>(zoomIdentity);
  const behaviour = useMemo(
    () =>
      zoom<HTMLDivElement, unknown>()
        .translateExtent([
          [0, 0],
          [WORLD, WORLD],
        ])
        .clickDistance(4)
        .on("zoom", (event) => setTransform(event.transform)),
    [],
  );
  behaviour.scaleExtent([size.width / WORLD, CLOSEST]);
  const apply = (change: (frame: Parameters<ZoomBehavior<HTMLDivElement, unknown>>[0]) => void) => {
    if (ref.current) change(select(ref.current));
  };
  // A click chooses a place, so a double click cannot zoom.
  useLayoutEffect(() => apply((frame) => frame.call(behaviour).on("dblclick.zoom", null)), []);
  const pan = (right: number, down: number) =>
    apply((frame) => behaviour.translateBy(frame, -right / transform.k, -down / transform.k));
  return {
    ref,
    view: new View(transform, size),
    pan,
    zoomBy: (factor: number) => apply((frame) => behaviour.scaleBy(frame, factor)),
    show(view: View) {
      apply((frame) => behaviour.transform(frame, view.transform));
      // Unlike `transform`, this keeps the world's edge out of the frame.
      pan(0, 0);
    },
  };
}

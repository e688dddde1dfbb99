import "./map.css";
import type { TargetedKeyboardEvent, TargetedMouseEvent } from "preact";
import { useEffect, useId, useMemo, useRef } from "preact/hooks";
import type { StoryMap } from "../../../../src/app/places/map.ts";
import type { Where } from "../../../../src/app/places/resolve.ts";
import { useLoad, useSettled } from "../../api/hooks.ts";
import { getMap } from "../../api/places.ts";
import { Icon } from "../../ui/icon.tsx";
import type { Point } from "./basemap.ts";
import { Ground, ScaleBar, useBasemap } from "./ground.tsx";
import { Marks } from "./marks.tsx";
import { arrange, type Focus, pinAt, placeAt } from "./scene.ts";
import { View } from "./view.ts";
import { useZoom } from "./zoom.ts";

const STEP_PX = 60;
const MARGIN_KM = 70;

export function StoryMapView({
  whole,
  focus,
  onChoose,
  onOpen,
}: {
  whole: StoryMap;
  focus?: Focus;
  onChoose(where: Where): void;
  onOpen(storyId: string): void;
}) {
  const help = useId();
  const { ref, view, pan, zoomBy, show } = useZoom();
  const basemap = useBasemap(view.zoom);
  const isDrawn = view.size.width > 0;
  const scene = arrange(useDetail(whole, view), view, basemap, focus);
  const showAll = () => show(View.fitting(whole.places, MARGIN_KM, view.size));

  const chosenOnMap = useRef(false);
  useEffect(() => {
    if (!isDrawn) return;
    const places = [...(focus?.picks ?? []), ...(focus?.usual ? [focus.usual] : [])].map(({ place }) => place);
    const fitted = focus && View.fitting([focus.point, ...places], Math.max(MARGIN_KM, focus.radiusKm), view.size);
    // Someone who has zoomed in and clicked is already where they want to be.
    if (!fitted) showAll();
    else if (!chosenOnMap.current || view.zoom < fitted.zoom / 3) show(fitted);
    chosenOnMap.current = false;
  }, [focus, isDrawn]);

  function chooseAt(pixel: Point) {
    chosenOnMap.current = true;
    onChoose(placeAt(scene, pixel)?.id ?? view.coordinatesOf(pixel));
  }

  function onClick({ clientX, clientY, currentTarget }: TargetedMouseEvent<HTMLElement>) {
    const { left, top } = currentTarget.getBoundingClientRect();
    const pixel: Point = [clientX - left, clientY - top];
    const pick = focus?.picks[pinAt(scene, pixel)];
    if (pick) onOpen(pick.id);
    else chooseAt(pixel);
  }

  const keys: Record<string, () => void> = {
    ArrowLeft: () => pan(-STEP_PX, 0),
    ArrowRight: () => pan(STEP_PX, 0),
    ArrowUp: () => pan(0, -STEP_PX),
    ArrowDown: () => pan(0, STEP_PX),
    "+": () => zoomBy(2),
    "=": () => zoomBy(2),
    "-": () => zoomBy(0.5),
    Enter: () => chooseAt(view.centre),
  };

  function onKeyDown(event: TargetedKeyboardEvent<HTMLElement>) {
    if (!keys[event.key] || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    keys[event.key]();
  }

  return (
    <figure class="map">
      <div
        ref={ref}
        role="application"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the map is steered by keys of its own
        tabIndex={0}
        aria-label="Map of the stories"
        aria-describedby={help}
        onClick={onClick}
        onKeyDown={onKeyDown}
      >
        {isDrawn && (
          <svg aria-hidden="true">
            {basemap && <Ground basemap={basemap} view={view} />}
            <Marks scene={scene} />
            <ScaleBar view={view} />
            <path class="crosshair" d={`M${view.centre}m-16 0h10m12 0h10m-16-16v10m0 12v10`} />
          </svg>
        )}
      </div>
      <p id={help} class="small keys">
        Arrow keys move, + and − zoom, and Enter chooses the centre.
      </p>
      <div class="zoom">
        <button type="button" aria-label="Zoom in" onClick={keys["+"]}>
          <Icon name="plus" />
        </button>
        <button type="button" aria-label="Zoom out" onClick={keys["-"]}>
          <Icon name="minus" />
        </button>
        <button type="button" aria-label="Show every place" onClick={showAll}>
          <Icon name="frame" />
        </button>
      </div>
      <figcaption class="small">
        Dots are places with stories; dashed rings are clusters, with their usual topics. Outlines: Natural Earth.
        Places: <a href="https://www.geonames.org/">GeoNames</a>, CC BY 4.0.
      </figcaption>
    </figure>
  );
}

/** The whole map has only the largest places and clusters. The rest, and the towns, come for the part in view. */
function useDetail(whole: StoryMap, view: View): StoryMap {
  const bounds = useSettled(view.zoom > 4 ? view.bounds.join() : "", 300);
  const part = useLoad(bounds ? getMap(bounds) : null).data;
  return useMemo(() => {
    if (!part) return whole;
    // Merge both, so that the map is not empty when the reader drags beyond the detailed part.
    const places = new Map([...whole.places, ...part.places].map((place) => [place.id, place]));
    const clusters = new Map([...whole.clusters, ...part.clusters].map((cluster) => [cluster.place.id, cluster]));
    return { ...part, places: [...places.values()], clusters: [...clusters.values()] };
  }, [whole, part]);
}

import { useEffect, useState } from "preact/hooks";
import { type Basemap, basemapFor, loadBasemap } from "./basemap.ts";
import type { View } from "./view.ts";

/** The outlines for a zoom. The coarser ones stay until the finer have come, or if they never do. */
export function useBasemap(zoom: number): Basemap | undefined {
  const url = basemapFor(zoom);
  const [basemap, setBasemap] = useState<Basemap>();
  useEffect(() => {
    let isWanted = true;
    loadBasemap(url).then((loaded) => setBasemap((shown) => (isWanted ? loaded : (shown ?? loaded))), reportError);
    return () => {
      isWanted = false;
    };
  }, [url]);
  return basemap;
}

export function Ground({ basemap, view }: { basemap: Basemap; view: View }) {
  return (
    <g class="ground" transform={view.transform.toString()}>
      {basemap.lands.map((land, at) => view.overlaps(land.box) && <path key={at} d={land.outline} />)}
    </g>
  );
}

export function ScaleBar({ view }: { view: View }) {
  const pixelsPerKm = view.pixelsPerKm(view.coordinatesOf(view.centre).lat);
  const most = 110 / pixelsPerKm;
  const power = 10 ** Math.floor(Math.log10(most));
  const km = power * ([5, 2].find((step) => step * power <= most) ?? 1);
  return (
    <g class="scale" transform={`translate(14 ${view.size.height - 14})`}>
      <path d={`M0 -4V0H${km * pixelsPerKm}V-4`} />
      <text x="5" y="-10">
        {km.toLocaleString("en")} km
      </text>
    </g>
  );
}

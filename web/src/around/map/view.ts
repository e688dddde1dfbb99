import { ZoomTransform } from "d3-zoom";
import type { Coordinates } from "../../../../src/core/record.ts";
import type { Size } from "../../ui/size.ts";
import { type Bounds, type Point, project, TOP_LATITUDE, unproject, WORLD } from "./basemap.ts";

const EQUATOR_KM = 40_075;
/** The share of the frame that a fitted area takes. */
const FILL = 0.8;

const unitsPerKm = (lat: number) =>
  WORLD / EQUATOR_KM / Math.cos((Math.min(Math.abs(lat), TOP_LATITUDE) * Math.PI) / 180);

/** The part of the world that is in the frame. */
export class View {
  readonly transform: ZoomTransform;
  readonly size: Size;

  constructor(transform: ZoomTransform, size: Size) {
    this.transform = transform;
    this.size = size;
  }

  /** The closest view that holds every point with `marginKm` around it. */
  static fitting(points: Coordinates[], marginKm: number, size: Size): View {
    const box: Bounds = [
      [WORLD, WORLD],
      [0, 0],
    ];
    for (const point of points) {
      const margin = marginKm * unitsPerKm(point.lat);
      for (const [axis, value] of project(point).entries()) {
        box[0][axis] = Math.min(box[0][axis], value - margin);
        box[1][axis] = Math.max(box[1][axis], value + margin);
      }
    }
    const [[left, top], [right, bottom]] = box;
    const zoom = Math.max(
      size.width / WORLD,
      FILL * Math.min(size.width / (right - left), size.height / (bottom - top)),
    );
    const [x, y] = [(size.width - zoom * (left + right)) / 2, (size.height - zoom * (top + bottom)) / 2];
    return new View(new ZoomTransform(zoom, x, y), size);
  }

  get zoom(): number {
    return this.transform.k;
  }

  get centre(): Point {
    return [this.size.width / 2, this.size.height / 2];
  }

  /** West, south, east and north, in whole degrees, so that they say little of where the reader is looking. */
  get bounds(): number[] {
    const [southWest, northEast] = [
      this.coordinatesOf([1, this.size.height]),
      this.coordinatesOf([this.size.width - 1, 0]),
    ];
    return [Math.floor(southWest.lon), Math.floor(southWest.lat), Math.ceil(northEast.lon), Math.ceil(northEast.lat)];
  }

  pixelOf(point: Coordinates): Point {
    return this.transform.apply(project(point));
  }

  coordinatesOf(pixel: Point): Coordinates {
    return unproject(this.transform.invert(pixel));
  }

  pixelsPerKm(lat: number): number {
    return this.zoom * unitsPerKm(lat);
  }

  shows([x, y]: Point): boolean {
    return x >= 0 && y >= 0 && x <= this.size.width && y <= this.size.height;
  }

  /** Whether any of a box on the world's square is in the frame. */
  overlaps(box: Bounds): boolean {
    const [[left, top], [right, bottom]] = box.map((corner) => this.transform.apply(corner));
    return right >= 0 && bottom >= 0 && left <= this.size.width && top <= this.size.height;
  }
}

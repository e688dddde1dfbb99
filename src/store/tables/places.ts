export interface PlaceTables {
  footprints: {
    storyId: string;
    /** What it was found from: the story's edit, the edition of the extra places, and the source's home or "". */
    edited: number;
    edition: string;
    home: string;
    /** `Geotags` as JSON. */
    footprint: string;
    /** A JSON array: the ids of the places that the story only mentions. */
    mentioned: string;
  };
  homes: {
    source: string;
    /** Place ids. The operator's choice beats what was learned, and "" is no home. */
    chosen: string | null;
    learned: string;
    /** How many stories the source had when its home was learned, and a hash of those that it was learned from. */
    stories: number;
    basis: string;
  };
  /** `place` is an `ExtraPlace` as JSON, and `file` the name of the file that it came from. */
  extraPlaces: { id: string; file: string; place: string };
}

export interface Setup {
  /** A Python with gensim, scikit-learn and SciPy. */
  python: string;
  /** JSON Lines of real stories. */
  corpus: string;
  ldaTrain: string;
  ldaTest: string;
  /** The sizes of the two synthetic corpora. */
  small: number;
  large: number;
  /** A scratch folder. */
  work: string;
}

/** The ratio of a figure of Byway's to a baseline, both from this run. */
export interface Comparison {
  work: string;
  ours: number;
  theirs: number;
  unit: string;
  /** The highest ratio that meets the target. */
  target: number;
}

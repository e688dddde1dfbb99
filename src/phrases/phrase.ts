/** A name or a noun phrase from the opening of a story. */
export interface Phrase {
  /** As the story writes it, without an article or a title: "Nancy Pelosi", "egg prices". */
  text: string;
  /** A hash that its inflections share, in every story of a language. */
  key: number;
  kind: "person" | "country" | "place" | "name" | "noun";
  /** Its uses in the opening, by any of its forms. The headline is not counted. */
  count: number;
  /** The first sentence of the opening that has it, from 0. */
  first: number;
  inHeadline: boolean;
  /**
   * What it takes in a sentence such as "More on ...": nothing, or the definite article. It is "unknown" where the story
   * does not show this or the language inflects, and the phrase can then stand only after a label: "Subject: ...".
   */
  article: "none" | "definite" | "unknown";
  /** The surname or acronym that the story also uses for it. */
  short?: string;
  /** Of a country or a well-known place, the country's ISO code. */
  country?: string;
}

export function isName({ kind }: Phrase): boolean {
  return kind !== "noun";
}

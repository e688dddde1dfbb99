import type { StateField } from "./field-map.ts";

/** What the user has said of one column: what it is as a whole, or what some of its values mean. */
export interface ColumnAnswer {
  field?: StateField;
  /** Each value in lower case, with its meaning. */
  values: [value: string, field: StateField][];
}

/** The answers that were given for a table, with enough of that table to know it again. */
export interface AnsweredTable {
  /** `seen` has the values that the answer was given for, or is null if they were too many to be states. */
  columns: { name: string; answer: ColumnAnswer; seen: string[] | null; isSometimesAbsent: boolean }[];
  /** A hash of the site that its stories link to and of its columns' names, if it has links. */
  layout: number | null;
  /** The smallest hashes of its headlines. */
  headlines: number[];
}

/** What imports have been told about each source. Readers look things up here, and add what they are told. */
export interface SourceSettings {
  timeZones: Map<string, string>;
  answers: Map<string, AnsweredTable>;
}

/** What an import did with the fields of its records. */
export interface FieldUse {
  /** Each column or key, with the field that it was read as. */
  used: { name: string; as: string }[];
  ignored: string[];
}

const MOST_SHOWN = 30;

/** A line for the fields that were used, and one for the others. */
export function describeFields({ used, ignored }: FieldUse = { used: [], ignored: [] }): string[] {
  const names = used.map(({ name, as }) => (name.toLowerCase() === as ? name : `${name} (as ${as})`));
  return Object.entries({ used: names, ignored }).flatMap(([how, all]) => {
    const more = all.length > MOST_SHOWN ? " and more" : "";
    return all.length > 0 ? `Fields ${how}: ${all.slice(0, MOST_SHOWN).join(", ")}${more}.` : [];
  });
}

/** What readers share with the import that they work for. */
export interface ImportContext extends SourceSettings {
  /** The source that the user named. */
  source?: string;
  /** Each field that was met, with what it was read as, or null. */
  fields: Map<string, string | null>;
}

/** Byway's field names, each with the input's own column or key for it. */
export type FieldMap = Record<string, string>;

/** These fields may each be given several columns, or single values of a column: "live=Stage:Done|Stage:Out". */
export const STATE_FIELDS = [
  "status",
  "state",
  "access",
  "live",
  "free",
  "draft",
  "embargo",
  "expires",
  "private",
  "password",
  "deleted",
  "paid",
  "ignore",
] as const;

export type StateField = (typeof STATE_FIELDS)[number];

export function isStateField(field: string): field is StateField {
  return (STATE_FIELDS as readonly string[]).includes(field);
}

/** Adds pairs such as "title=Headline,ignore=Live" to a map. Null if the text is not such pairs. */
export function parseFieldMap(text: string, earlier: FieldMap = {}): FieldMap | null {
  const map = new Map(Object.entries(earlier));
  for (const pair of text.split(/,(?=\s*\w+=)/)) {
    const [, field, column] = /^\s*(\w+)=(.*)$/s.exec(pair) ?? [];
    if (!field) return null;
    map.set(field, isStateField(field) && map.has(field) ? `${map.get(field)}|${column}` : column);
  }
  return Object.fromEntries(map);
}

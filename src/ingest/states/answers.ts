import { type FieldMap, isStateField, type StateField } from "../../core/field-map.ts";
import type { ColumnAnswer } from "../../core/source-settings.ts";
import { squeezeName } from "../fields.ts";
import { type ColumnRole, documentedRole, type Meaning, meaningOf } from "./names.ts";
import { isRestriction, type Verdict, verdictOf } from "./verdict.ts";

const ROLES: Record<StateField, ColumnRole | null> = {
  status: "status",
  state: "status",
  access: "access",
  live: "live",
  free: "free",
  draft: "draft",
  embargo: "scheduled",
  expires: "expires",
  private: "private",
  password: "password",
  deleted: "withdrawn",
  paid: "paid",
  ignore: null,
};

/** The name that `--map` and the report have for a role. */
export function fieldOfRole(role: ColumnRole): string {
  return Object.entries(ROLES).find(([, other]) => other === role)?.[0] ?? role;
}

/** Each COLUMN or COLUMN:VALUE that the map gives to a field of state. */
export function stateEntries(map: FieldMap | undefined): [StateField, string][] {
  return Object.entries(map ?? {}).flatMap(([field, list]) =>
    isStateField(field) ? list.split("|").map((entry): [StateField, string] => [field, entry.trim()]) : [],
  );
}

/** What `--map` says of a column. "status=" sets aside the column that would have been the status. */
export function answerFor(name: string, map: FieldMap | undefined): ColumnAnswer | undefined {
  const answer: ColumnAnswer = { values: [] };
  const isNamed = (text: string) =>
    text === name || (squeezeName(text) !== "" && squeezeName(text) === squeezeName(name));
  for (const [field, entry] of stateEntries(map)) {
    const colon = [...entry.matchAll(/:/g)].find(({ index }) => isNamed(entry.slice(0, index)))?.index;
    if (colon !== undefined)
      answer.values.push([
        entry
          .slice(colon + 1)
          .trim()
          .toLowerCase(),
        field,
      ]);
    else if (isNamed(entry)) answer.field = field;
    else if (entry === "" && isUsualFor(field, name)) answer.field ??= "ignore";
  }
  return answer.field || answer.values.length > 0 ? answer : undefined;
}

function isUsualFor(field: StateField, name: string): boolean {
  const role = documentedRole(name);
  if (field === "status" || field === "access") return role === field;
  return field === "state" ? /state$/i.test(name) : (role ?? meaningOf(name)?.role) === ROLES[field];
}

/** Whether the user's answer lists what is public. Everything else is then hidden, an empty cell included. */
export function namesThePublic({ field, values }: ColumnAnswer): boolean {
  return field === "live" || values.some(([, meaning]) => meaning === "live");
}

/** How a column is read once it is answered. Null if it is ignored. */
export function answeredMeaning(answer: ColumnAnswer): Meaning | null {
  const role = answer.field ? ROLES[answer.field] : "status";
  return role && { role, strength: "certain" };
}

export function answeredVerdict(answer: ColumnAnswer, value: string): Verdict {
  const stated = answer.values.find(([listed]) => listed === value.toLowerCase())?.[1];
  const role = stated && ROLES[stated];
  if (stated) return role ? verdictOf({ role, strength: "certain" }, "yes") : "silent";
  const meaning = answeredMeaning(answer);
  if (!meaning) return "silent";
  if (value === "") return namesThePublic(answer) ? "draft" : "silent";
  const verdict = verdictOf(meaning, value);
  // Where only the values that hide a story were named, the others are public unless they plainly are not.
  const isExhaustive = answer.field !== undefined || namesThePublic(answer);
  return isExhaustive || isRestriction(verdict) ? verdict : "silent";
}

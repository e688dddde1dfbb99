import { type BywayError, type Question, unanswered } from "../../core/errors.ts";
import { cleanLine } from "../clean.ts";
import { listNames } from "../fields.ts";
import { fieldOfRole } from "./answers.ts";
import type { Column } from "./column.ts";
import { verdictOf, wordingOf } from "./verdict.ts";
import { isNo, isYes } from "./yes-no.ts";

const MOST_CHOICES = 6;

export interface OpenQuestion {
  column: Column;
  value: string;
  at: string;
}

/** Asks about the first column, and names the others. */
export function stateQuestion([{ column, value, at }, ...others]: OpenQuestion[]): BywayError {
  const name = cleanLine(column.name);
  const example = value === "" ? "is empty" : `has "${cleanLine(value).slice(0, 40)}"`;
  const text = [
    `The field "${name}" may say which stories are public: it ${example} at ${at}.`,
    column.remembered && "An earlier answer about it was for other values, or for another file of this name.",
    others.length > 0 && `The same goes for ${listNames(others.map((other) => other.column.name))}.`,
    "Nothing was imported. What does it mean?",
  ];
  const choices = [...readingsOf(column, name, value), { label: "It means something else", value: `ignore=${name}` }];
  const advice = choices.map((choice) => `--map "${choice.value}" (${choice.label}).`);
  return unanswered(
    { option: "map", text: text.filter(Boolean).join(" "), choices },
    `Answer with ${advice.join(" Or ")}`,
  );
}

function readingsOf({ meaning, values }: Column, name: string, doubted: string): Question["choices"] {
  const filled = values.filter(Boolean);
  const { role = "status", strength = "none" } = meaning ?? {};
  const verdict = verdictOf({ role, strength, isUntil: meaning?.isUntil }, doubted);
  if (verdict === "starts") return [{ label: "Stories are held until this date", value: `embargo=${name}` }];
  if (verdict === "ends") return [{ label: "Stories are taken down at this date", value: `expires=${name}` }];
  const isWord = role === "status" || role === "access";
  if (!isWord && role !== "live" && role !== "free") {
    return [{ label: "Stories that are marked here are not public", value: `${fieldOfRole(role)}=${name}` }];
  }
  if (filled.every((value) => isYes(value) || isNo(value)) || doubted === "") {
    const yes = filled.find(isYes);
    return [{ label: `Only stories with ${yes ? `"${yes}"` : "a value"} are public`, value: `live=${name}` }];
  }
  const unknown = filled.filter((value) => wordingOf(value).verdict === "unknown" && !/\||,\s*\w+=/.test(value));
  return [
    {
      label: "Only stories that it calls published or free, or leaves empty, are public",
      value: `${role === "access" ? role : "status"}=${name}`,
    },
    ...unknown
      .slice(0, MOST_CHOICES)
      .map(cleanLine)
      .map((value) => ({ label: `"${value}" means public`, value: `live=${name}:${value}` })),
  ];
}

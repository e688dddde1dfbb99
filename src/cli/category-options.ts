import { Option } from "commander";
import { addToList } from "./parse.ts";

export function categoryOption(): Option {
  return new Option("--category <names>", "only stories in one of these categories (repeatable)").argParser(addToList);
}

export function excludeCategoryOption(): Option {
  return new Option("--exclude-category <names>", "no story in any of these categories (repeatable)").argParser(
    addToList,
  );
}

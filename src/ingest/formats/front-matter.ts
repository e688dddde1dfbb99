import { parse as parseToml, TomlDate } from "smol-toml";
import { parse as parseYaml } from "yaml";
import { messageOf } from "../../core/errors.ts";
import { isObject, type Json } from "../values.ts";

const FENCED = /^(---|\+\+\+)(\w*) *\n((?:.*?\n)??)(?:\1|\.\.\.) *(?:\n|$)/s;
const JSON_BLOCK = /^\{\n.*?\n\}/s;

const NOTION_PAGE = / [\da-f]{32}\.md$/;
const PROPERTY_LINES = /^\s*(# .*\n+)?((?:[^\n:#]{1,60}: .*(?:\n|$))+)(?=\n|$)/;

/** Notion puts a page's properties under its heading, and Pelican at the top, as bare lines such as "Status: Draft". */
export function splitPropertyLines(text: string, name: string): { data: Json; body: string } | undefined {
  const [whole, heading = "", lines] = PROPERTY_LINES.exec(text.slice(0, 20_000)) ?? [];
  if (!whole || !(heading ? NOTION_PAGE.test(name) : /^title: /im.test(lines))) return undefined;
  const pairs = lines
    .trim()
    .split("\n")
    .map((line) => line.split(/: (.*)/, 2));
  return { data: Object.fromEntries(pairs), body: heading + text.slice(whole.length) };
}

/** Splits YAML, TOML or JSON front matter from the body. It is only ever parsed as data. Throws if it does not parse. */
export function splitFrontMatter(text: string): { data: Json; body: string } {
  const source = text.trimStart();
  const json = source.startsWith("{\n") ? JSON_BLOCK.exec(source) : null;
  if (json) return { data: parseSettings(json[0], "yaml"), body: source.slice(json[0].length) };
  if (!/^(---|\+\+\+)\w* *\n/.test(source)) return { data: {}, body: source };
  const match = FENCED.exec(source);
  // Read as prose, it would lose a "draft: true".
  if (!match) throw new Error("The front matter has no closing line.");
  const [whole, fence, language, block] = match;
  return {
    data: parseSettings(block, language || (fence === "+++" ? "toml" : "yaml")),
    body: source.slice(whole.length),
  };
}

function parseSettings(text: string, language: string): Json {
  if (!/^(toml|ya?ml|json)$/.test(language))
    throw new Error(`Front matter in "${language}" is never run. Use YAML or TOML.`);
  const data: unknown =
    language === "toml" ? parseToml(text) : parseYaml(text, { logLevel: "error", merge: true, uniqueKeys: false });
  if (data === null) return {};
  if (!isObject(data)) throw new Error("The front matter is not a list of keys and values.");
  // As written, a TOML date keeps its offset, or its lack of one.
  return Object.fromEntries(
    Object.entries(data).map(([key, value]) => [key, value instanceof TomlDate ? value.toISOString() : value]),
  );
}

/** A parser's error in one line, without the excerpt that it goes on to quote. */
export function faultOf(error: unknown): string {
  const fault = messageOf(error).split("\n")[0].replace(/:$/, ".");
  if (fault.startsWith("Nested mappings")) return `${fault} Put quotes around a value that has a colon.`;
  return fault.replace("Maximum call stack size exceeded", "It is past the parser's nesting limit");
}

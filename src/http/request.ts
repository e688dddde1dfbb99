import type { z } from "zod";
import { messageOf } from "../core/errors.ts";
import { parseJson } from "../ingest/formats/json-syntax.ts";
import type { Exchange } from "./context.ts";
import { Refusal } from "./problem.ts";

export const KILOBYTE = 1024;
export const MEGABYTE = 1024 * KILOBYTE;
const DEEPEST_BODY = 100;
const LIST = /category$/i;

/** Checks one part of a request, and names the first field that is wrong. */
export function validate<Schema extends z.ZodType>(schema: Schema, value: unknown): z.output<Schema> {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const [issue] = schema.safeParse(value, { reportInput: true }).error?.issues ?? result.error.issues;
  const field = issue.path.join(".") || "body";
  const fault = issue.code === "invalid_type" && issue.input === undefined ? "It is required" : issue.message;
  throw new Refusal(400, `${field}: ${fault.replace(/\.$/, "")}.`, { field });
}

/** A list may be given with commas, or by repeating its parameter. Of any other parameter the first value counts. */
export function readQuery({ req }: Exchange): Record<string, string> {
  const given = Object.entries(req.queries()).map(([name, all]) => [name, LIST.test(name) ? all.join() : all[0]]);
  return readParameters(Object.fromEntries(given));
}

/** An empty value is no value, as a form sends it. `max-age` and `max_age` are read as `maxAge`. */
export function readParameters(given: Record<string, string>): Record<string, string> {
  const parameters: Record<string, string> = Object.create(null);
  for (const [spelling, value] of Object.entries(given)) {
    const field = spelling.replace(/[-_]([a-z])/g, (_, letter: string) => letter.toUpperCase());
    if (value.includes("\0")) throw new Refusal(400, `${field}: It has a NUL character.`, { field });
    if (value.trim() !== "") parameters[field] = value;
  }
  return parameters;
}

/** The body as it arrives. One that says it is too large is refused before any of it is read. */
export async function* bodyBytes({ env: { incoming } }: Exchange, limit: number): AsyncGenerator<Uint8Array> {
  if (Number(incoming.headers["content-length"]) > limit) throw tooLarge(limit);
  let size = 0;
  try {
    for await (const chunk of incoming.iterator({ destroyOnReturn: false })) {
      size += chunk.length;
      if (size > limit) break;
      yield chunk;
    }
  } catch {
    throw new Refusal(400, "The body was cut short.");
  }
  if (size > limit) throw tooLarge(limit);
}

export async function readBytes(exchange: Exchange, limit: number): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  for await (const chunk of bodyBytes(exchange, limit)) chunks.push(chunk);
  return Buffer.concat(chunks);
}

export async function readJson(exchange: Exchange, limit: number): Promise<unknown> {
  return parseBody(await readBytes(exchange, limit));
}

/** Read as a line of a file is, so that a 64-bit id keeps its digits. No body at all is `{}`. */
export function parseBody(bytes: Uint8Array): unknown {
  try {
    return shallow(parseJson(new TextDecoder("utf-8", { fatal: true }).decode(bytes) || "{}"));
  } catch (error) {
    throw new Refusal(400, `body: It cannot be read as JSON in UTF-8 (${messageOf(error)}).`, { field: "body" });
  }
}

function shallow(body: unknown): unknown {
  let level = [body];
  for (let depth = 0; level.length > 0; depth++) {
    if (depth > DEEPEST_BODY) throw new Error(`it is past the nesting limit of ${DEEPEST_BODY} levels`);
    level = level.flatMap((value) => (typeof value === "object" && value !== null ? Object.values(value) : []));
  }
  return body;
}

function tooLarge(limit: number): Refusal {
  const size = limit < MEGABYTE ? `${limit / KILOBYTE} KB` : `${limit / MEGABYTE} MB`;
  return new Refusal(413, `The body is past the limit of ${size}.`, { field: "body" });
}

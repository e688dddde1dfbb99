import { STATUS_CODES } from "node:http";
import { BywayError, type ErrorKind, type Question } from "../core/errors.ts";

/** The body of an error response: "problem details" (RFC 9457). */
export interface Problem {
  type: string;
  title: string;
  status: number;
  detail: string;
  /** The parameter, or the part of the body, that is at fault. */
  field?: string;
  question?: Question;
}

/** An error with an HTTP status of its own, such as 401 for no token or 429 for too many requests. */
export class Refusal extends Error {
  readonly status: number;
  readonly field?: string;
  readonly question?: Question;
  readonly headers?: Record<string, string>;

  constructor(
    status: number,
    detail: string,
    { field, question, headers }: Pick<Refusal, "field" | "question" | "headers"> = {},
  ) {
    super(detail);
    this.status = status;
    this.field = field;
    this.question = question;
    this.headers = headers;
  }
}

const STATUSES: Record<ErrorKind, number> = {
  usage: 400,
  forbidden: 403,
  "not-found": 404,
  "bad-input": 422,
  "not-ready": 503,
  unavailable: 503,
};

/** Whether the log should have it: a failure of ours, or of the database, disk or network. */
export function isFailure(error: unknown): boolean {
  return !(error instanceof Refusal) && !(error instanceof BywayError && error.kind !== "unavailable");
}

/** What to tell whoever asked. The cause of a failure may name paths and hosts, so it is not for the public. */
export function toRefusal(error: unknown, { isAdmin, isWrite }: { isAdmin: boolean; isWrite: boolean }): Refusal {
  if (error instanceof Refusal) return error;
  if (!(error instanceof BywayError)) return new Refusal(500, "The server could not answer. Its log says why.");
  if (error.kind === "unavailable") {
    const detail = isAdmin ? error.message : "The server cannot answer just now. Try again shortly.";
    return new Refusal(STATUSES.unavailable, detail, { headers: { "Retry-After": "5" } });
  }
  const status = error.kind === "not-ready" && isWrite ? 409 : STATUSES[error.kind];
  return new Refusal(status, isAdmin ? error.message : withoutCommands(error.message), { question: error.question });
}

/** Readers get the cause of an error without advice for the operator, such as "Run `byway train`". */
function withoutCommands(message: string): string {
  const [cause, ...advice] = message.split(/(?<=[.?]) (?=\p{Lu})/u);
  const kept = advice.filter((sentence) => !/`byway | --\w/.test(sentence));
  return [cause.replace(/(?<=^| )--(?=\w)/g, ""), ...kept].join(" ");
}

export function problemResponse({ status, message, field, question, headers }: Refusal): Response {
  const problem: Problem = {
    type: "about:blank",
    title: STATUS_CODES[status] ?? "",
    status,
    detail: message,
    field,
    question,
  };
  return new Response(JSON.stringify(problem), {
    status,
    headers: { "Content-Type": "application/problem+json", "Cache-Control": "no-store", ...headers },
  });
}

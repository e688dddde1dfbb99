import type { Question } from "../../../src/core/errors.ts";
import type { Problem } from "../../../src/http/problem.ts";
import { address, type Query } from "../shell/router.ts";

/** A request that failed. The status is 0 if the server did not answer. */
export class ApiError extends Error {
  readonly status: number;
  readonly question?: Question;

  constructor(status: number, message: string, question?: Question) {
    super(message);
    this.status = status;
    this.question = question;
  }

  /** Whether the same request may well succeed later. */
  get isTemporary(): boolean {
    return this.status === 0 || this.status >= 429;
  }
}

/** An address in the API that answers with `Body`. */
export interface Endpoint<Body> {
  url: string;
  read(response: Response): Promise<Body>;
}

export function endpoint<Body>(path: string, query?: Query): Endpoint<Body> {
  return { url: address(`/api/v1${path}`, query), read: (response) => response.json() };
}

/** Tells the Newsroom that its login has lapsed. */
export const SIGNED_OUT = "byway:signed-out";

export async function request<Body>({ url, read }: Endpoint<Body>, init?: RequestInit): Promise<Body> {
  // Nothing is left in the browser's cache: not a story that is later withdrawn, nor an address with a position.
  const response = await fetch(url, { cache: "no-store", ...init }).catch(() => {
    throw new ApiError(0, "The server did not answer. Check your connection and try again.");
  });
  if (response.ok) return read(response);
  if (response.status === 401) dispatchEvent(new Event(SIGNED_OUT));
  const problem: Partial<Problem> = await response.json().catch(() => ({}));
  throw new ApiError(
    response.status,
    problem.detail ?? `The server answered with status ${response.status}.`,
    problem.question,
  );
}

/** A write. A file goes as it is, and any other body as JSON. */
export function send<Body>(method: "POST" | "PATCH" | "DELETE", to: Endpoint<Body>, body?: object): Promise<Body> {
  if (body === undefined) return request(to, { method });
  const [type, content] =
    body instanceof Blob ? ["application/octet-stream", body] : ["application/json", JSON.stringify(body)];
  return request(to, { method, body: content, headers: { "content-type": type } });
}

/** The same address, with its answer put into another shape. */
export function reshaped<Body, Shape>(from: Endpoint<Body>, reshape: (body: Body) => Shape): Endpoint<Shape> {
  return { url: from.url, read: (response) => from.read(response).then(reshape) };
}

import { STATUS_CODES } from "node:http";
import { BywayError, messageOf } from "../core/errors.ts";
import { shown } from "./link.ts";

interface Details {
  status?: number;
  retryAfterMs?: number;
  /** The same request may well succeed later. */
  isTemporary?: boolean;
}

export class FetchError extends BywayError {
  readonly url: string;
  readonly status: number | undefined;
  /** How long the server asked to be left alone. */
  readonly retryAfterMs: number | undefined;
  readonly isTemporary: boolean;

  constructor(url: string, cause: string, { status, retryAfterMs, isTemporary = false }: Details = {}) {
    super("unavailable", `Cannot fetch ${shown(url)}: ${cause}`);
    this.url = url;
    this.status = status;
    this.retryAfterMs = retryAfterMs;
    this.isTemporary = isTemporary;
  }

  /** The server has had enough of us for now. */
  get isRateLimit(): boolean {
    return this.status === 429 || this.retryAfterMs !== undefined;
  }

  get isMissing(): boolean {
    return this.status === 404 || this.status === 410;
  }
}

export function statusFailure(url: string, status: number, retryAfter?: string): FetchError {
  const isTemporary = status >= 500 || status === 429 || status === 408;
  const retryAfterMs = isTemporary ? readRetryAfter(retryAfter, Date.now()) : undefined;
  const answer = `the server answered ${status} ${STATUS_CODES[status] ?? ""}`.trim();
  return new FetchError(url, `${answer}. ${adviceOn(status, isTemporary, retryAfterMs)}`, {
    status,
    retryAfterMs,
    isTemporary,
  });
}

function adviceOn(status: number, isTemporary: boolean, retryAfterMs?: number): string {
  if (retryAfterMs) return `Try again in ${Math.ceil(retryAfterMs / 1000)} s.`;
  if (isTemporary) return "Try again later.";
  return status === 401 ? "Give a login, as in https://user:password@host/." : "Check the address.";
}

/** Retry-After is a number of seconds or a date (RFC 9110, 10.2.3). */
export function readRetryAfter(header: string | undefined, now: number): number | undefined {
  const value = header?.trim() ?? "";
  if (/^\d+(\.\d+)?$/.test(value)) return Number(value) * 1000;
  const date = /\d\d:\d\d/.test(value) ? Date.parse(value) : Number.NaN;
  return Number.isNaN(date) ? undefined : Math.max(0, date - now);
}

const CAUSES: [RegExp, string][] = [
  [/^(ENOTFOUND|EAI_AGAIN)$/, "the host's name is not known. Check the address and your connection."],
  [/^ECONNREFUSED$/, "the connection was refused. Check the address, and that the server is running."],
  [/^(ECONNRESET|EPIPE)$/, "the connection broke off. Try again later."],
  [/^Z_|^ERR__ERROR/, "its compressed body is damaged or cut short. Try again later."],
  [/CERT|SIGNATURE/, "its certificate is not valid. To trust your own authority, set NODE_EXTRA_CA_CERTS."],
];

export function networkFailure(url: string, error: unknown): FetchError {
  if (error instanceof FetchError) return error;
  const code = (error as NodeJS.ErrnoException).code ?? "";
  const known = CAUSES.find(([pattern]) => pattern.test(code))?.[1];
  return new FetchError(url, known ?? `${messageOf(error).trim() || code}. Check your connection.`, {
    isTemporary: true,
  });
}

/** For `catch`: a failure that the user can act on becomes a value, and a bug or an abort stays an error. */
export function asFailure(error: unknown): BywayError {
  if (error instanceof BywayError) return error;
  throw error;
}

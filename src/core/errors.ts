export type ErrorKind =
  /** An option or argument is wrong. */
  | "usage"
  /** The story, place, study or feed is not there. */
  | "not-found"
  /** It is not for this token to change. */
  | "forbidden"
  /** An input cannot be read, or is past a stated limit. */
  | "bad-input"
  /** Something has to happen first, such as training or a confirmation. */
  | "not-ready"
  /** The database, disk or network let us down. */
  | "unavailable";

/** What an input leaves open, as data, so that a form can ask it in its own words. */
export interface Question {
  /** The option that answers it, as the library and the HTTP API name it: "encoding", "dateOrder" or "map". */
  option: string;
  /** What is in doubt, with no word of the command line. */
  text: string;
  /** The likely answers. */
  choices: { label: string; value: string }[];
}

/** A failure that the user can act on. Its message names the cause and the next step. */
export class BywayError extends Error {
  override readonly name = "BywayError";
  readonly kind: ErrorKind;
  /** Present where trying again with one more option would help. */
  readonly question?: Question;

  constructor(kind: ErrorKind, message: string, options?: ErrorOptions & { question?: Question }) {
    super(message, options);
    this.kind = kind;
    this.question = options?.question;
  }
}

/** An input that cannot be read until `question` is answered. `advice` says how on the command line. */
export function unanswered(question: Question, advice: string): BywayError {
  return new BywayError("bad-input", `${question.text} ${advice}`, { question });
}

export function questionOf(error: unknown): Question | undefined {
  return error instanceof BywayError ? error.question : undefined;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

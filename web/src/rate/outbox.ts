import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { type Mark, saveMark } from "../api/rating.ts";
import { ApiError } from "../api/request.ts";
import { isSameMark, Unsent } from "./unsent.ts";

const RETRY_MS = 2000;

export interface Outbox {
  post(mark: Mark): void;
  /** The marks left from an earlier visit and those given since, oldest first, less any that were refused. */
  given: Mark[];
  /** How many answers the server has yet to confirm. */
  unsent: number;
  /** Whether they will still be here after the tab is closed. */
  outlivesPage: boolean;
  state: "idle" | "saving" | "waiting" | "refused" | "saved";
  refusal?: string;
}

/** Sends a rater's marks one by one. Each stays on the device until the server confirms it, on this visit or a later one. */
export function useOutbox(token: string): Outbox {
  const unsent = useMemo(() => new Unsent(token), [token]);
  const isSending = useRef(false);
  const [given, setGiven] = useState(() => unsent.list());
  const [status, setStatus] = useState<Pick<Outbox, "state" | "refusal">>({ state: "idle" });

  /** Gives the server's reason if it refuses the mark. */
  async function deliver(mark: Mark): Promise<string | undefined> {
    try {
      await saveMark(token, mark);
      unsent.confirm(mark);
      setStatus({ state: "saving" });
    } catch (error) {
      if (error instanceof ApiError && !error.isTemporary) return error.message;
      setStatus({ state: "waiting" });
      await new Promise((resume) => setTimeout(resume, RETRY_MS));
    }
  }

  async function drain() {
    if (isSending.current) return;
    isSending.current = true;
    setStatus({ state: "saving" });
    // A refused mark is tried again next time, since a closed study may reopen.
    const refused: Mark[] = [];
    const isRefused = (mark: Mark) => refused.some((other) => isSameMark(mark, other));
    const next = () => unsent.list().find((mark) => !isRefused(mark));
    let refusal: string | undefined;
    for (let mark = next(); mark; mark = next()) {
      const reason = await deliver(mark);
      if (reason) refused.push(mark);
      refusal ??= reason;
    }
    isSending.current = false;
    setGiven((marks) => marks.filter((mark) => !isRefused(mark)));
    setStatus({ state: refusal ? "refused" : "saved", refusal });
  }

  useEffect(() => {
    const resume = () => void (unsent.list().length > 0 && drain());
    const warn = (event: Event) => isSending.current && event.preventDefault();
    resume();
    // Another tab may have left answers behind.
    addEventListener("focus", resume);
    addEventListener("beforeunload", warn);
    return () => {
      removeEventListener("focus", resume);
      removeEventListener("beforeunload", warn);
    };
  }, [unsent]);

  function post(mark: Mark) {
    unsent.add(mark);
    setGiven((marks) => [...marks, mark]);
    drain();
  }

  return { post, given, unsent: unsent.list().length, outlivesPage: unsent.outlivesPage, ...status };
}

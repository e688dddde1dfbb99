import { useEffect, useRef, useState } from "preact/hooks";
import { type Mark, saveMark } from "../api/rating.ts";
import { ApiError } from "../api/request.ts";

const RETRY_MS = 2000;

export interface Outbox {
  post(mark: Mark): void;
  /** The marks given since the page was opened, oldest first, less any that were refused. */
  given: Mark[];
  state: "idle" | "saving" | "waiting" | "saved";
  refusal?: string;
}

/** Sends a rater's marks one by one and in order, and holds them while the server is out of reach. */
export function useOutbox(token: string): Outbox {
  const queue = useRef<Mark[]>([]).current;
  const [given, setGiven] = useState<Mark[]>([]);
  const [state, setState] = useState<Outbox["state"]>("idle");
  const [refusal, setRefusal] = useState<string>();

  async function deliver(mark: Mark): Promise<boolean> {
    try {
      await saveMark(token, mark);
      return true;
    } catch (error) {
      if (!(error instanceof ApiError) || error.isTemporary) return false;
      setGiven((marks) => marks.filter((other) => other !== mark));
      setRefusal(error.message);
      return true;
    }
  }

  async function drain() {
    setState("saving");
    while (queue.length > 0) {
      while (!(await deliver(queue[0]))) {
        setState("waiting");
        await new Promise((resume) => setTimeout(resume, RETRY_MS));
      }
      queue.shift();
    }
    setState("saved");
  }

  useEffect(() => {
    const warn = (event: Event) => queue.length > 0 && event.preventDefault();
    addEventListener("beforeunload", warn);
    return () => removeEventListener("beforeunload", warn);
  }, []);

  function post(mark: Mark) {
    setGiven((marks) => [...marks, mark]);
    setRefusal(undefined);
    if (queue.push(mark) === 1) drain();
  }

  return { post, given, state, refusal };
}

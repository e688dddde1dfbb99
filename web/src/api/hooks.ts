import { useEffect, useRef, useState } from "preact/hooks";
import { messageOf } from "../../../src/core/errors.ts";
import { type ApiError, type Endpoint, request } from "./request.ts";

export interface Load<Body> {
  /** The last answer stays while the next is on its way, or if a reload gets none, so that the page keeps its state. */
  data?: Body;
  error?: ApiError;
  loading: boolean;
  reload(): void;
}

/** Reads from the API, and again whenever the address or `version` changes. With null it reads nothing. */
export function useLoad<Body>(from: Endpoint<Body> | null, version?: string): Load<Body> {
  const [round, setRound] = useState(0);
  const [answer, setAnswer] = useState<{ url?: string; data?: Body; error?: ApiError }>({});
  const url = from?.url;
  useEffect(() => {
    if (!from) return setAnswer({});
    const controller = new AbortController();
    const settle = (next: (last: typeof answer) => typeof answer) => controller.signal.aborted || setAnswer(next);
    request(from, { signal: controller.signal }).then(
      (data) => settle(() => ({ url, data })),
      (error: ApiError) =>
        settle((last) => ({ url, error, data: error.isTemporary && last.url === url ? last.data : undefined })),
    );
    return () => controller.abort();
  }, [url, version, round]);
  const loading = answer.url !== url;
  return {
    data: from ? answer.data : undefined,
    error: loading ? undefined : answer.error,
    loading,
    reload: () => setRound((count) => count + 1),
  };
}

export interface Action<Input, Result> {
  run(input: Input): Promise<void>;
  busy: boolean;
  result?: Result;
  error?: string;
}

/** Something that the user sets off, and how it went. A second press while it runs does nothing. */
export function useAction<Input, Result>(act: (input: Input) => Promise<Result>): Action<Input, Result> {
  const [state, setState] = useState<Omit<Action<Input, Result>, "run">>({ busy: false });
  const running = useRef(false);
  async function run(input: Input) {
    if (running.current) return;
    running.current = true;
    setState({ busy: true });
    try {
      setState({ busy: false, result: await act(input) });
    } catch (error) {
      setState({ busy: false, error: messageOf(error) });
    }
    running.current = false;
  }
  return { ...state, run };
}

/** The value, once it has stood still for a moment. */
export function useSettled<Value extends string | number>(value: Value, milliseconds = 200): Value {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(setSettled, milliseconds, value);
    return () => clearTimeout(timer);
  }, [value, milliseconds]);
  return settled;
}

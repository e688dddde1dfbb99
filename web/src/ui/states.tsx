import type { ComponentChildren } from "preact";
import type { Load } from "../api/hooks.ts";

/** Draws what was loaded, or else that it is on its way, or why it did not come. */
export function Loaded<Body>({ load, children }: { load: Load<Body>; children: (body: Body) => ComponentChildren }) {
  const { data, error, loading, reload } = load;
  const failure = <Failure message={error?.message} onRetry={error?.isTemporary ? reload : undefined} />;
  if (data === undefined) return error ? failure : <Loading />;
  // What was drawn stays beneath a failure, or its forms would lose what was typed into them.
  return (
    <div class="loaded" aria-busy={loading}>
      {failure}
      {children(data)}
    </div>
  );
}

export function Loading() {
  return (
    <div class="loading" role="status" aria-busy="true" aria-label="Loading">
      <i />
      <i />
      <i />
      <i />
    </div>
  );
}

export function Failure({ message, onRetry }: { message?: string; onRetry?: () => void }) {
  if (!message) return null;
  return (
    <p class="notice" role="alert">
      <Message text={message} />{" "}
      {onRetry && (
        <button type="button" class="quiet" onClick={onRetry}>
          Try again
        </button>
      )}
    </p>
  );
}

/** The server's messages put commands in backticks. */
export function Message({ text }: { text: string }) {
  return <>{text.split("`").map((part, at) => (at % 2 === 1 ? <code key={at}>{part}</code> : part))}</>;
}

export function Notice({ children }: { children: ComponentChildren }) {
  return (
    <div class="notice" role="status">
      {children}
    </div>
  );
}

// The browser would restore a scroll position before the page has its stories back and is long enough for it.
import { recall, remember } from "./tab-memory.ts";

/** Names the history entry on show. By the time of `popstate`, `history.state` is already the next one's. */
let entry = "";
let restoring: { top: number; growth: ResizeObserver } | undefined;

/** Makes Back, Forward and reload return to where the reader was. */
export function keepScrollPositions(): void {
  history.scrollRestoration = "manual";
  addEventListener("pagehide", leaveEntry);
  addEventListener("popstate", () => {
    leaveEntry();
    enterEntry();
  });
  for (const input of ["wheel", "pointerdown", "keydown"]) addEventListener(input, stopRestoring, { passive: true });
  enterEntry();
}

export function leaveEntry(): void {
  remember(entry, restoring?.top ?? scrollY);
  stopRestoring();
}

export function enterEntry(): void {
  entry = history.state?.entry ?? `scroll ${Math.random()}`;
  history.replaceState({ entry }, "");
  const top = recall(entry);
  if (top === undefined) return;
  const growth = new ResizeObserver(() => {
    scrollTo(0, top);
    if (Math.abs(scrollY - top) < 1 && !document.querySelector("[aria-busy=true]")) stopRestoring();
  });
  growth.observe(document.body);
  restoring = { top, growth };
}

function stopRestoring(): void {
  restoring?.growth.disconnect();
  restoring = undefined;
}

import { createRequire } from "node:module";
import type { SingleBar } from "cli-progress";
import type { Progress } from "../core/progress.ts";

/** One bar on stderr that follows the steps of long work. It draws nothing unless stderr is a terminal. */
export class ProgressBar {
  #current?: { step: string; bar: SingleBar };

  show({ step, done, total }: Progress): void {
    if (!process.stderr.isTTY) return;
    if (this.#current?.step !== step) {
      this.clear();
      const progressBars: typeof import("cli-progress") = createRequire(import.meta.url)("cli-progress");
      const format = total === null ? `${step} {value}` : `${step} {bar} {percentage}%`;
      const options = { format, clearOnComplete: true, linewrap: true };
      this.#current = { step, bar: new progressBars.SingleBar(options, progressBars.Presets.shades_classic) };
      this.#current.bar.start(total ?? Number.MAX_SAFE_INTEGER, done);
    }
    if (total !== null) this.#current.bar.setTotal(total);
    this.#current.bar.update(done);
  }

  clear(): void {
    this.#current?.bar.stop();
    this.#current = undefined;
  }
}

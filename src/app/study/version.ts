import { createHash } from "node:crypto";
import { BywayError } from "../../core/errors.ts";

export interface Confirmation {
  /** The `version` that the user saw. If there has been a change since, nothing is erased. */
  ifVersion?: string;
  /** Erase whatever is there. */
  force?: boolean;
}

/** A short code that changes whenever the contents do. */
export function versionOf(...contents: unknown[]): string {
  return createHash("sha256").update(JSON.stringify(contents)).digest("hex").slice(0, 10);
}

/** Refuses a removal unless the user has seen what it costs. `loss` says that, and is undefined if it costs nothing. */
export function checkConfirmed({ ifVersion, force }: Confirmation, version: string, loss?: string): void {
  if (ifVersion !== undefined && ifVersion !== version) {
    throw new BywayError(
      "not-ready",
      `Nothing was erased, because this has changed since you saw it. ${loss ?? ""}`.trim(),
    );
  }
  if (loss && ifVersion === undefined && !force) {
    const advice = `Save them with \`byway study export --ratings\`, then add --if-version ${version} (or --force, to erase later ratings too).`;
    throw new BywayError("not-ready", `${loss} ${advice}`);
  }
}

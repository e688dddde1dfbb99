import { FINAL_VERSION } from "../../core/record.ts";

/** A wire item's version number. The IPTC makes a cancellation final, so one with no number outranks every version. */
export function wireVersion(number: string | undefined, status: string | undefined): number | undefined {
  if (number && /^\d+$/.test(number)) return Number(number);
  return isCancelled(status) ? FINAL_VERSION : undefined;
}

export function isCancelled(status = ""): boolean {
  return /^cancell?ed$/i.test(status);
}

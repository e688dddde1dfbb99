import { hash } from "node:crypto";

/** 64 bits in hexadecimal. */
export function digest(...parts: (string | null)[]): string {
  return hash("sha256", parts.join("\0")).slice(0, 16);
}

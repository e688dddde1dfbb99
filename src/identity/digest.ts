/** 64 bits in hexadecimal. */
export function digest(...parts: (string | null)[]): string {
  // A one-off answer has this module but no use for it, so node:crypto is loaded late.
  return process.getBuiltinModule("node:crypto").hash("sha256", parts.join("\0")).slice(0, 16);
}

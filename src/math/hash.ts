import { mix } from "./random.ts";

/** FNV-1a over UTF-16 code units, mixed so that every bit of the result is usable. */
export function hashText(text: string, basis = 0x811c9dc5): number {
  let hash = basis;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return mix(hash);
}

/** A 53-bit hash, for where a million strings must not collide. */
export function wideHash(text: string): number {
  return hashText(text) * 2 ** 21 + (hashText(text, 0x2f6b1a4d) >>> 11);
}

/** The hash of a sequence, from that of its start and that of its next item. */
export function chainHash(start: number, next: number): number {
  return mix(Math.imul(start, 0x01000193) + next);
}

/** A test for being among some hashes. It is asked of every word, and mostly says no after one look at a table of bits. */
export function isAmong(hashes: Uint32Array): (hash: number) => boolean {
  const members = new Set(hashes);
  const mask = 2 ** Math.ceil(Math.log2(4 * hashes.length + 1)) - 1;
  const filter = new Uint8Array(mask + 1);
  for (const hash of hashes) filter[(hash >>> 3) & mask] |= 1 << (hash & 7);
  return (hash) => (filter[(hash >>> 3) & mask] & (1 << (hash & 7))) !== 0 && members.has(hash);
}

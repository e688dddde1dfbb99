// Plain data with typed arrays, as bytes: a JSON header and the arrays' own memory. Reading copies no array.
import { sharedCopy } from "../math/arrays.ts";

const ARRAYS = { Uint8Array, Uint16Array, Uint32Array, Int32Array, Float32Array, Float64Array };

interface Placeholder {
  $array: keyof typeof ARRAYS;
  part: number;
}

const paddingAfter = (length: number) => -length & 7;
const aligned = (bytes: Uint8Array) => (bytes.byteOffset % 8 === 0 ? bytes : new Uint8Array(bytes));

/** The header, then the bytes of each array. */
export function toParts(value: unknown): Uint8Array[] {
  const arrays: Uint8Array[] = [];
  const header = JSON.stringify(value, (_, field: unknown) => {
    if (!ArrayBuffer.isView(field)) return field;
    const part = arrays.push(new Uint8Array(field.buffer, field.byteOffset, field.byteLength));
    return { $array: field.constructor.name, part };
  });
  return [Buffer.from(header), ...arrays];
}

/** The same in memory that passes between threads without a copy. */
export function toSharedParts(value: unknown): Uint8Array[] {
  return toParts(value).map((part) => (part.buffer instanceof SharedArrayBuffer ? part : sharedCopy(part)));
}

/** `header` stands in for the first part, if the caller has parsed that already. */
export function fromParts<Value>(parts: readonly Uint8Array[], header?: Value): Value {
  function revive(field: unknown): unknown {
    if (typeof field !== "object" || field === null) return field;
    if (Array.isArray(field)) return field.map(revive);
    if (!("$array" in field)) return Object.fromEntries(Object.entries(field).map(([key, at]) => [key, revive(at)]));
    const { $array, part } = field as Placeholder;
    const { buffer, byteOffset, length } = aligned(parts[part]);
    return new ARRAYS[$array](buffer as ArrayBuffer, byteOffset, length / ARRAYS[$array].BYTES_PER_ELEMENT);
  }
  return revive(header ?? JSON.parse(new TextDecoder().decode(parts[0]))) as Value;
}

/** The parts end to end, each behind its length and at a multiple of eight bytes. */
export function pack(value: unknown): Buffer {
  return Buffer.concat(
    toParts(value).flatMap((part) => {
      const length = Buffer.alloc(8);
      length.writeUInt32LE(part.length);
      return [length, part, new Uint8Array(paddingAfter(part.length))];
    }),
  );
}

export function unpack<Value>(packed: Uint8Array): Value {
  const lengths = new DataView(packed.buffer, packed.byteOffset, packed.length);
  const parts: Uint8Array[] = [];
  for (let at = 0; at < packed.length; ) {
    const length = lengths.getUint32(at, true);
    parts.push(packed.subarray(at + 8, at + 8 + length));
    at += 8 + length + paddingAfter(length);
  }
  return fromParts(parts);
}

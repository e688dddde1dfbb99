type Numbers = Uint8Array | Uint32Array | Float32Array | Float64Array;

export function concatenated<Kind extends Numbers>(
  parts: readonly ArrayLike<number>[],
  Kind: new (length: number) => Kind,
): Kind {
  const whole = new Kind(parts.reduce((sum, part) => sum + part.length, 0));
  let length = 0;
  for (const part of parts) {
    whole.set(part, length);
    length += part.length;
  }
  return whole;
}

export function sharedCopy(bytes: Uint8Array): Uint8Array {
  const copy = new Uint8Array(new SharedArrayBuffer(bytes.length));
  copy.set(bytes);
  return copy;
}

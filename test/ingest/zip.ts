import { crc32, deflateRawSync } from "node:zlib";

/** A zip file of these files. `claimedSize` is what its index says that each unpacks to. */
export function zipOf(files, { claimedSize } = {}) {
  const numbers = (size, ...values) =>
    Buffer.concat(values.map((value) => Buffer.from(new Uint32Array([value]).buffer, 0, size)));
  const [bodies, index] = [[], []];
  let offset = 0;
  for (const [path, content] of Object.entries(files)) {
    const [name, data] = [Buffer.from(path), Buffer.from(content)];
    const packed = deflateRawSync(data);
    const sizes = numbers(4, crc32(data), packed.length, claimedSize ?? data.length);
    const common = Buffer.concat([numbers(2, 20, 0, 8, 0, 33), sizes, numbers(2, name.length, 0)]);
    bodies.push(Buffer.concat([Buffer.from("PK\x03\x04"), common, name, packed]));
    index.push(Buffer.from("PK\x01\x02\x14\x00"), common, numbers(2, 0, 0, 0), numbers(4, 0, offset), name);
    offset += bodies.at(-1).length;
  }
  const directory = Buffer.concat(index);
  const end = [numbers(2, 0, 0, bodies.length, bodies.length), numbers(4, directory.length, offset), numbers(2, 0)];
  return Buffer.concat([...bodies, directory, Buffer.from("PK\x05\x06"), ...end]);
}

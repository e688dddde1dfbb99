// The hot loops of a search. src/similarity/accumulator.ts lays out these tables and says what each kernel does.
declare const sums: usize;
declare const scales: usize;
declare const frequentLengths: usize;
declare const bandLengths: usize;
declare const frequentOffsets: usize;
declare const frequentEntries: usize;
declare const skippedWeights: usize;
declare const queryBands: usize;
declare const gaps: usize;
declare const counts: usize;
declare const stories: usize;
declare const cosines: usize;
/** The size of a table with a number for each story, padded to whole vectors. */
declare const tableBytes: usize;

const BANDS: usize = 64;
const COUNT_BITS = 6;
const CACHE_LINE: usize = 64;

/** Eight entries at a time, and all read before any is added, so that no read waits to learn where a write goes. */
export function addPostings(entries: usize, weight: f32): void {
  let last = sums;
  for (let at: usize = 0; at < entries; at += 8) {
    const early = load<u64>(gaps + 2 * at);
    const late = load<u64>(gaps + 2 * at, 8);
    const times = v128.load_ext<u8>(counts + at);
    last = inline.always(addFour(last, early, i32x4.extend_low_i16x8_u(times), weight));
    last = inline.always(addFour(last, late, i32x4.extend_high_i16x8_u(times), weight));
  }
}

export function findMaxima(groups: usize): void {
  memory.fill(cosines, 0, 4 * groups);
  for (let start: usize = 0; start < tableBytes; start += 4 * groups) {
    for (let at: usize = 0, end = min<usize>(4 * groups, tableBytes - start); at < end; at += 16) {
      v128.store(cosines + at, f32x4.pmax(v128.load(cosines + at), scoresAt(start + at)));
    }
  }
}

export function findWithinReach(threshold: f32, queryLength: f32): usize {
  let found: usize = 0;
  for (let at: usize = 0; at < tableBytes; at += 16) {
    const most = f32x4.add(scoresAt(at), f32x4.mul(v128.load(frequentLengths + at), f32x4.splat(queryLength)));
    for (let lanes = i32x4.bitmask(f32x4.gt(most, f32x4.splat(threshold))); lanes !== 0; lanes &= lanes - 1) {
      store<u32>(stories + 4 * found++, at / 4 + ctz(lanes));
    }
  }
  return found;
}

/** With no branch on what is read, so that the waits for many stories' bands overlap. */
export function narrowByBands(found: usize, threshold: f32, bandUnit: f32): usize {
  let kept: usize = 0;
  for (let at: usize = 0; at < found; at++) {
    const story = <usize>load<u32>(stories + 4 * at);
    const score = load<f32>(sums + 4 * story) * load<f32>(scales + 4 * story);
    store<u32>(stories + 4 * kept, story);
    kept += <usize>(score + bandUnit * <f32>bandProduct(story) > threshold);
  }
  return kept;
}

export function rescore(found: usize): void {
  for (let at: usize = 0; at < found; at++) store<u32>(cosines + 4 * at, prefetchEntries(load<u32>(stories + 4 * at)));
  for (let at: usize = 0; at < found; at++) {
    const story = <usize>load<u32>(stories + 4 * at);
    const sum = load<f32>(sums + 4 * story) + frequentProduct(story);
    store<f32>(cosines + 4 * at, sum * load<f32>(scales + 4 * story));
  }
}

/** WebAssembly has no prefetch. Reads that nothing waits for do as well. */
function prefetchEntries(story: usize): u32 {
  let seen: u32 = 0;
  for (let at = entriesAt(story), end = entriesAt(story + 1); at < end; at += CACHE_LINE) seen ^= load<u8>(at);
  return seen;
}

function frequentProduct(story: usize): f32 {
  let sum = f32x4.splat(0);
  for (let at = entriesAt(story), end = entriesAt(story + 1); at < end; at += 8) {
    let weights = v128.load_zero<f32>(weightAt(at));
    weights = v128.load_lane<f32>(weightAt(at + 2), weights, 1);
    weights = v128.load_lane<f32>(weightAt(at + 4), weights, 2);
    weights = v128.load_lane<f32>(weightAt(at + 6), weights, 3);
    const times = v128.and(v128.load_ext<u16>(at), i32x4.splat((1 << COUNT_BITS) - 1));
    sum = f32x4.add(sum, f32x4.mul(weights, f32x4.convert_i32x4_s(times)));
  }
  const pairs = f32x4.add(sum, f32x4.shuffle(sum, sum, 2, 3, 0, 1));
  return f32x4.extract_lane(pairs, 0) + f32x4.extract_lane(pairs, 1);
}

function entriesAt(story: usize): usize {
  return frequentEntries + 2 * <usize>load<u32>(frequentOffsets + 4 * story);
}

function weightAt(entry: usize): usize {
  return skippedWeights + 4 * (<usize>load<u16>(entry) >> COUNT_BITS);
}

/** Takes four steps on from one story's sum, adding at each, and returns where they end. */
function addFour(from: usize, steps: u64, times: v128, weight: f32): usize {
  const gains = f32x4.mul(f32x4.convert_i32x4_s(times), f32x4.splat(weight));
  const first = from + stride(steps);
  const second = first + stride(steps >> 16);
  const third = second + stride(steps >> 32);
  const fourth = third + stride(steps >> 48);
  addTo(first, f32x4.extract_lane(gains, 0));
  addTo(second, f32x4.extract_lane(gains, 1));
  addTo(third, f32x4.extract_lane(gains, 2));
  addTo(fourth, f32x4.extract_lane(gains, 3));
  return fourth;
}

function stride(steps: u64): usize {
  return 4 * <usize>(steps & 0xffff);
}

function addTo(sum: usize, gain: f32): void {
  store<f32>(sum, load<f32>(sum) + gain);
}

function scoresAt(at: usize): v128 {
  return f32x4.mul(v128.load(sums + at), v128.load(scales + at));
}

function bandProduct(story: usize): i32 {
  let sum = i32x4.splat(0);
  for (let band: usize = 0; band < BANDS; band += 8) {
    const lengths = v128.load_ext<u8>(bandLengths + BANDS * story + band);
    sum = i32x4.add(sum, i32x4.dot_i16x8_s(lengths, v128.load(queryBands + 2 * band)));
  }
  const pairs = i32x4.add(sum, i32x4.shuffle(sum, sum, 2, 3, 0, 1));
  return i32x4.extract_lane(pairs, 0) + i32x4.extract_lane(pairs, 1);
}

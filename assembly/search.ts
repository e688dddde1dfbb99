// The hot loops of a search. src/similarity/scoreboard.ts lays out these tables and says what each kernel does.
declare const sums: usize;
declare const scales: usize;
declare const bandLengths: usize;
declare const results: usize;
declare const gaps: usize;
declare const counts: usize;
/** The size of a table with a number for each story, padded to whole vectors. */
declare const tableBytes: usize;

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
  memory.fill(results, 0, 4 * groups);
  for (let start: usize = 0; start < tableBytes; start += 4 * groups) {
    for (let at: usize = 0, end = min<usize>(4 * groups, tableBytes - start); at < end; at += 16) {
      v128.store(results + at, f32x4.pmax(v128.load(results + at), scoresAt(start + at)));
    }
  }
}

export function findWithinReach(threshold: f32, first: f32, second: f32, third: f32, fourth: f32): usize {
  // No story's vector is longer than 1, which rules out most with no look at their bands.
  const hopeless = f32x4.splat(
    threshold - Mathf.sqrt(first * first + second * second + third * third + fourth * fourth),
  );
  let found: usize = 0;
  for (let at: usize = 0; at < tableBytes; at += 16) {
    const scores = scoresAt(at);
    if (!v128.any_true(f32x4.gt(scores, hopeless))) continue;
    const common = f32x4.add(boundAt(at, 0, first), boundAt(at, 1, second));
    const rarer = f32x4.add(boundAt(at, 2, third), boundAt(at, 3, fourth));
    const most = f32x4.add(scores, f32x4.add(common, rarer));
    for (let lanes = i32x4.bitmask(f32x4.gt(most, f32x4.splat(threshold))); lanes !== 0; lanes &= lanes - 1) {
      store<u32>(results + 4 * found++, at / 4 + ctz(lanes));
    }
  }
  return found;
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

function boundAt(at: usize, band: usize, queryLength: f32): v128 {
  return f32x4.mul(v128.load(bandLengths + band * tableBytes + at), f32x4.splat(queryLength));
}

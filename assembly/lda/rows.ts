// Arithmetic on rows of topics. Rows go four at a time, so that four cache misses overlap and share each load and store.
import { rowBytes } from "./heap";

export function sumLanes(vector: v128): f32 {
  const pairs = f32x4.add(vector, f32x4.shuffle(vector, vector, 2, 3, 0, 1));
  return f32x4.extract_lane(pairs, 0) + f32x4.extract_lane(pairs, 1);
}

export function sumRow(row: usize): f32 {
  let sum = f32x4.splat(0);
  for (let at: usize = 0; at < rowBytes; at += 16) sum = f32x4.add(sum, v128.load(row + at));
  return sumLanes(sum);
}

export function clearRow(row: usize): void {
  for (let at: usize = 0; at < rowBytes; at += 16) v128.store(row + at, f32x4.splat(0));
}

/** The dot products of `row` with four others, one in each lane. */
export function dotFour(row: usize, a: usize, b: usize, c: usize, d: usize): v128 {
  const end = rowBytes;
  let sumA = f32x4.splat(0);
  let sumB = sumA;
  let sumC = sumA;
  let sumD = sumA;
  let at: usize = 0;
  do {
    const factor = v128.load(row + at);
    sumA = f32x4.add(sumA, f32x4.mul(factor, v128.load(a + at)));
    sumB = f32x4.add(sumB, f32x4.mul(factor, v128.load(b + at)));
    sumC = f32x4.add(sumC, f32x4.mul(factor, v128.load(c + at)));
    sumD = f32x4.add(sumD, f32x4.mul(factor, v128.load(d + at)));
    at += 16;
  } while (at < end);
  return addNeighbours(addNeighbours(sumA, sumB), addNeighbours(sumC, sumD));
}

/** Adds four rows to `sum`, each times its own lane of `factors`. */
export function addFour(sum: usize, factors: v128, a: usize, b: usize, c: usize, d: usize): void {
  const end = rowBytes;
  const timesA = f32x4.splat(f32x4.extract_lane(factors, 0));
  const timesB = f32x4.splat(f32x4.extract_lane(factors, 1));
  const timesC = f32x4.splat(f32x4.extract_lane(factors, 2));
  const timesD = f32x4.splat(f32x4.extract_lane(factors, 3));
  let at: usize = 0;
  do {
    const first = f32x4.add(f32x4.mul(timesA, v128.load(a + at)), f32x4.mul(timesB, v128.load(b + at)));
    const second = f32x4.add(f32x4.mul(timesC, v128.load(c + at)), f32x4.mul(timesD, v128.load(d + at)));
    v128.store(sum + at, f32x4.add(v128.load(sum + at), f32x4.add(first, second)));
    at += 16;
  } while (at < end);
}

function addNeighbours(first: v128, second: v128): v128 {
  return f32x4.add(f32x4.shuffle(first, second, 0, 2, 4, 6), f32x4.shuffle(first, second, 1, 3, 5, 7));
}

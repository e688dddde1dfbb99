// The story side of LDA. test/topics/reference.ts says the same in plain TypeScript.

import {
  affinities,
  alpha,
  counts,
  intAt,
  likelihoods,
  offsets,
  rowAt,
  rowBytes,
  scales,
  scratch,
  specificities,
  termCounts,
  terms,
  termWeights,
  topics,
  weights,
  words,
} from "./heap";
import { addFour, clearRow, dotFour, sumLanes, sumRow } from "./rows";

/** The story's words in each topic, plus alpha. */
const mixture = scratch;
const evidence = scratch + rowBytes;

export function fitStory(story: u32, beta: f32, leaps: u32, steps: u32, sampleSize: u32): void {
  const start = intAt(offsets, story);
  const end = intAt(offsets, story + 1);
  const affinity = rowAt(affinities, story);
  const length = countWords(start, end);
  const samples = max<u32>(1, min<u32>(leaps, (end - start) / sampleSize));
  clearRow(evidence);
  setMixture(affinity, 0, length / <f32>topics + alpha);
  for (let round: u32 = 0; round < leaps + steps; round++) {
    const leaping = round < leaps;
    if (leaping) expectWords(evidence, affinity, beta, start + 4 * (round % samples), end, 4 * samples);
    else expectWords(evidence, affinity, beta, start, end, 4);
    if (leaping) leap();
    setMixture(affinity, length / max<f32>(sumRow(evidence), 1e-30), alpha);
  }
  const likelihood = weighEntries(affinity, beta, start, end);
  store<f32>(likelihoods + (story << 2), likelihood - length * Mathf.log(length + <f32>topics * alpha));
}

export function profileStory(story: u32, beta: f32, leaps: u32, steps: u32, sampleSize: u32): void {
  fitStory(story, beta, leaps, steps, sampleSize);
  const start = intAt(offsets, story);
  const end = intAt(offsets, story + 1);
  const affinity = rowAt(affinities, story);
  expectWords(rowAt(words, story), affinity, beta, start, end, 4);
  const sum = rowAt(specificities, story);
  clearRow(sum);
  for (let at = start; at < end; at += 4) {
    const table = termWeights;
    const factors = v128.load(weights + (at << 2));
    addFour(sum, factors, rowOf(table, at), rowOf(table, at + 1), rowOf(table, at + 2), rowOf(table, at + 3));
  }
  applyAffinity(sum, affinity, 0);
}

/** Shares out the words of every `stride`th entry, and the three after it, among the topics. */
function expectWords(sum: usize, affinity: usize, beta: f32, start: u32, end: u32, stride: u32): void {
  const smoothing = f32x4.splat(beta * sumRow(affinity));
  let totalWeight = f32x4.splat(0);
  clearRow(sum);
  for (let at = start; at < end; at += stride) {
    const a = rowOf(termCounts, at);
    const b = rowOf(termCounts, at + 1);
    const c = rowOf(termCounts, at + 2);
    const d = rowOf(termCounts, at + 3);
    const weight = f32x4.div(fourCounts(at), f32x4.add(dotFour(affinity, a, b, c, d), smoothing));
    addFour(sum, weight, a, b, c, d);
    totalWeight = f32x4.add(totalWeight, weight);
  }
  applyAffinity(sum, affinity, beta * sumLanes(totalWeight));
}

/** Stores each entry's count over its probability, and returns the sum of count times log probability. */
function weighEntries(affinity: usize, beta: f32, start: u32, end: u32): f32 {
  const smoothing = f32x4.splat(beta * sumRow(affinity));
  let likelihood = f32x4.splat(0);
  for (let at = start; at < end; at += 4) {
    const table = termCounts;
    const dots = dotFour(affinity, rowOf(table, at), rowOf(table, at + 1), rowOf(table, at + 2), rowOf(table, at + 3));
    const probability = f32x4.add(dots, smoothing);
    v128.store(weights + (at << 2), f32x4.div(fourCounts(at), probability));
    likelihood = f32x4.add(likelihood, f32x4.mul(fourCounts(at), roughLog(probability)));
  }
  return sumLanes(likelihood);
}

/** Speeds up EM by applying the change from `mixture` to `evidence` a second time. */
function leap(): void {
  for (let at: usize = 0; at < rowBytes; at += 16) {
    const expected = v128.load(evidence + at);
    v128.store(evidence + at, f32x4.div(f32x4.mul(expected, expected), v128.load(mixture + at)));
  }
}

function setMixture(affinity: usize, factor: f32, prior: f32): void {
  for (let at: usize = 0; at < rowBytes; at += 16) {
    const smoothed = f32x4.add(f32x4.mul(v128.load(evidence + at), f32x4.splat(factor)), f32x4.splat(prior));
    v128.store(mixture + at, smoothed);
    v128.store(affinity + at, f32x4.mul(smoothed, v128.load(scales + at)));
  }
}

function applyAffinity(sum: usize, affinity: usize, smoothing: f32): void {
  for (let at: usize = 0; at < rowBytes; at += 16) {
    v128.store(sum + at, f32x4.mul(f32x4.add(v128.load(sum + at), f32x4.splat(smoothing)), v128.load(affinity + at)));
  }
}

function countWords(start: u32, end: u32): f32 {
  let sum = f32x4.splat(0);
  for (let at = start; at < end; at += 4) sum = f32x4.add(sum, fourCounts(at));
  return sumLanes(sum);
}

function fourCounts(entry: u32): v128 {
  return v128.load(counts + (entry << 2));
}

function rowOf(table: usize, entry: u32): usize {
  return rowAt(table, intAt(terms, entry));
}

/** A float's bits, read as an integer, are nearly its logarithm. The error, 0.04 at most, averages out. */
function roughLog(values: v128): v128 {
  return f32x4.sub(f32x4.mul(f32x4.convert_i32x4_s(values), f32x4.splat(Mathf.LN2 / 8388608)), f32x4.splat(87.98997));
}

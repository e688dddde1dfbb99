// The term side of LDA. test/topics/reference.ts says the same in plain TypeScript.

import {
  affinities,
  counts,
  floatAt,
  frequencies,
  intAt,
  lastEntries,
  offsets,
  rowAt,
  rowBytes,
  scales,
  scratch,
  shardChanges,
  shardStarts,
  termCounts,
  terms,
  termWeights,
  topics,
  weights,
} from "./heap";
import { addFour, clearRow, sumRow } from "./rows";

/** A node in a term's linked list of entries: the next node, or 0, and the affinities of the entry's story. */
@unmanaged
class Link {
  next: usize;
  affinity: usize;
  weight: f32;
  count: f32;
}

const topicBytes = <usize>topics * 4;
const evidence = scratch;
const change = scratch + rowBytes;
const links = scratch + 2 * rowBytes;

export function spreadTerms(shard: u32): void {
  clearRow(change);
  for (let term = intAt(shardStarts, shard); term < intAt(shardStarts, shard + 1); term++) {
    const row = rowAt(termCounts, term);
    for (let at: usize = 0; at < topicBytes; at += 4) store<f32>(row + at, load<f32>(row + at) + 1);
    const factor = f32x4.splat(floatAt(frequencies, term) / sumRow(row));
    for (let at: usize = 0; at < rowBytes; at += 16) {
      const spread = f32x4.mul(v128.load(row + at), factor);
      v128.store(row + at, spread);
      v128.store(change + at, f32x4.add(v128.load(change + at), spread));
    }
  }
  memory.copy(rowAt(shardChanges, shard), change, rowBytes);
}

export function updateTerms(shard: u32, stories: u32, beta: f32, pace: f32): void {
  const from = intAt(shardStarts, shard);
  const to = intAt(shardStarts, shard + 1);
  let free = links;
  for (let story: u32 = 0; story < stories; story++) free = linkEntries(story, from, to, free);
  clearRow(change);
  for (let term = from; term < to; term++) {
    const link = intAt(lastEntries, term);
    if (link === 0) continue;
    store<u32>(lastEntries + (term << 2), 0);
    const seen = gatherEvidence(link);
    const frequency = floatAt(frequencies, term);
    const rate = min<f32>(1, (pace * seen) / frequency);
    blend(rowAt(termCounts, term), beta, 1 - rate, (rate * frequency) / seen);
  }
  memory.copy(rowAt(shardChanges, shard), change, rowBytes);
}

export function weighTerms(shard: u32, beta: f32): void {
  const surprises = scratch;
  for (let at: usize = 0; at < topicBytes; at += 4) store<f32>(surprises + at, -Mathf.log(load<f32>(scales + at)));
  for (let term = intAt(shardStarts, shard); term < intAt(shardStarts, shard + 1); term++) {
    const row = rowAt(termCounts, term);
    const logs = rowAt(termWeights, term);
    let total: f32 = 0;
    let weightedLogs: f32 = 0;
    for (let at: usize = 0; at < topicBytes; at += 4) {
      const count = load<f32>(row + at) + beta;
      const log = Mathf.log(count);
      store<f32>(logs + at, log);
      total += count;
      weightedLogs += count * log;
    }
    const spread = total / Mathf.exp(weightedLogs / total);
    for (let at: usize = 0; at < topicBytes; at += 4) {
      const information = max<f32>(0, load<f32>(surprises + at) - load<f32>(logs + at));
      store<f32>(logs + at, ((load<f32>(row + at) + beta) * information) / spread);
    }
  }
}

/** Adds a story's entries in the range to their terms' linked lists, and returns the next free address. */
function linkEntries(story: u32, from: u32, to: u32, free: usize): usize {
  const end = intAt(offsets, story + 1);
  const affinity = rowAt(affinities, story);
  for (let entry = firstEntry(intAt(offsets, story), end, from); entry < end; entry++) {
    const term = intAt(terms, entry);
    if (term >= to) break;
    const link = changetype<Link>(free);
    link.next = intAt(lastEntries, term);
    link.affinity = affinity;
    link.weight = floatAt(weights, entry);
    link.count = floatAt(counts, entry);
    store<Link>(lastEntries + (term << 2), link);
    free += offsetof<Link>();
  }
  return free;
}

function firstEntry(start: u32, end: u32, term: u32): u32 {
  while (start < end) {
    const middle = (start + end) >> 1;
    const before = intAt(terms, middle) < term;
    start = select<u32>(middle + 1, start, before);
    end = select<u32>(end, middle, before);
  }
  return start;
}

/** Sums the weighted affinities along a term's list, and returns how often the term was seen. */
function gatherEvidence(first: usize): f32 {
  let seen: f32 = 0;
  clearRow(evidence);
  // Address 0 holds zeros, so a list that has ended keeps giving links of no weight.
  for (let next = first; next !== 0; ) {
    const a = changetype<Link>(next);
    const b = changetype<Link>(a.next);
    const c = changetype<Link>(b.next);
    const d = changetype<Link>(c.next);
    addFour(evidence, f32x4(a.weight, b.weight, c.weight, d.weight), a.affinity, b.affinity, c.affinity, d.affinity);
    seen += a.count + b.count + c.count + d.count;
    next = d.next;
  }
  return seen;
}

function blend(row: usize, beta: f32, keep: f32, gain: f32): void {
  for (let at: usize = 0; at < rowBytes; at += 16) {
    const old = v128.load(row + at);
    const expected = f32x4.mul(f32x4.add(old, f32x4.splat(beta)), v128.load(evidence + at));
    const blended = f32x4.add(f32x4.mul(old, f32x4.splat(keep)), f32x4.mul(expected, f32x4.splat(gain)));
    v128.store(row + at, blended);
    v128.store(change + at, f32x4.add(v128.load(change + at), f32x4.sub(blended, old)));
  }
}

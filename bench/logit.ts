/** Values by name. A name that is missing has the value 0. */
export type Features = Iterable<[name: string, value: number]>;

/** A choice among options. Choosing none of them scores 0. */
export interface Choice {
  /** Each option has groups of features. A group that several options share is worked out once. */
  options: Features[][];
  /** The indexes of the options that would be right. Empty if choosing none is. */
  right: number[];
  /** What each option scores before its features are added. */
  offsets?: number[];
}

interface Group {
  columns: Int32Array;
  values: Float64Array;
}

interface CompiledChoice {
  groups: Group[];
  options: { groups: number[]; offset: number; isRight: boolean }[];
}

const STEPS = 600;
/** Larger sets are dealt into batches of at most this many choices, which take turns. */
const BATCH = 1500;
const RATE = 0.08;
const MOMENTUM = { mean: 0.9, square: 0.999 };

/** Fits a multinomial logit by Adam, maximising the probability of the right options less a ridge penalty. */
export function fitLogit(choices: Iterable<Choice>, ridge: number): Map<string, number> {
  const columns = new Map<string, number>();
  const compiled = Array.from(choices, (choice) => compile(choice, columns));
  const [weights, mean, square] = [0, 0, 0].map(() => new Float64Array(columns.size));
  const batches = Math.ceil(compiled.length / BATCH);
  for (let step = 1; step <= STEPS; step++) {
    const gradient = weights.map((weight) => (-ridge * weight) / batches);
    for (let at = step % batches; at < compiled.length; at += batches) addGradient(gradient, compiled[at], weights);
    const [meanBias, squareBias] = [1 - MOMENTUM.mean ** step, 1 - MOMENTUM.square ** step];
    for (let at = 0; at < gradient.length; at++) {
      const slope = gradient[at];
      mean[at] += (1 - MOMENTUM.mean) * (slope - mean[at]);
      square[at] += (1 - MOMENTUM.square) * (slope ** 2 - square[at]);
      weights[at] += (RATE * (1 - step / STEPS) * mean[at]) / meanBias / (Math.sqrt(square[at] / squareBias) + 1e-8);
    }
  }
  return new Map(Array.from(columns, ([name, column]) => [name, weights[column]]));
}

/** Numbers the names that are new in `columns`. */
function compile({ options, right, offsets }: Choice, columns: Map<string, number>): CompiledChoice {
  const groups = [...new Set(options.flat())];
  return {
    groups: groups.map((features) => {
      const all = [...features];
      for (const [name] of all) if (!columns.has(name)) columns.set(name, columns.size);
      const given = all.filter(([, value]) => value !== 0);
      return {
        columns: Int32Array.from(given, ([name]) => columns.get(name) ?? 0),
        values: Float64Array.from(given, ([, value]) => value),
      };
    }),
    options: options.map((own, index) => ({
      groups: own.map((group) => groups.indexOf(group)),
      offset: offsets?.[index] ?? 0,
      isRight: right.includes(index),
    })),
  };
}

function scoreOf({ columns, values }: Group, weights: Float64Array): number {
  let score = 0;
  for (let at = 0; at < columns.length; at++) score += values[at] * weights[columns[at]];
  return score;
}

function addGradient(gradient: Float64Array, { groups, options }: CompiledChoice, weights: Float64Array): void {
  const scores = groups.map((group) => scoreOf(group, weights));
  const odds = options.map((option) => Math.exp(option.groups.reduce((sum, at) => sum + scores[at], option.offset)));
  const all = odds.reduce((sum, one) => sum + one, 1);
  const right = odds.reduce((sum, one, index) => sum + (options[index].isRight ? one : 0), 0);
  const errors = groups.map(() => 0);
  for (const [index, option] of options.entries()) {
    const error = (option.isRight ? odds[index] / right : 0) - odds[index] / all;
    for (const at of option.groups) errors[at] += error;
  }
  for (const [index, { columns, values }] of groups.entries()) {
    for (let at = 0; at < columns.length; at++) gradient[columns[at]] += errors[index] * values[at];
  }
}

/** Values by name. A name that is missing has the value 0. */
export type Features = Iterable<[name: string, value: number]>;

/** A choice among options. Choosing none of them scores 0. */
export interface Choice {
  options: Features[];
  /** The indexes of the options that would be right. Empty if choosing none is. */
  right: number[];
  /** What each option scores before its features are added. */
  offsets?: number[];
}

interface Row {
  columns: Int32Array;
  values: Float64Array;
  offset: number;
  isRight: boolean;
}

const STEPS = 600;
const RATE = 0.08;
const MOMENTUM = { mean: 0.9, square: 0.999 };

/** Fits a multinomial logit by Adam, maximising the probability of the right options less a ridge penalty. */
export function fitLogit(choices: Choice[], ridge: number): Map<string, number> {
  const columns = new Map<string, number>();
  const rows = choices.map((choice) => rowsOf(choice, columns));
  const [weights, mean, square] = [0, 0, 0].map(() => new Float64Array(columns.size));
  for (let step = 1; step <= STEPS; step++) {
    const gradient = weights.map((weight) => -ridge * weight);
    for (const options of rows) addGradient(gradient, options, weights);
    const [meanBias, squareBias] = [1 - MOMENTUM.mean ** step, 1 - MOMENTUM.square ** step];
    for (const [at, slope] of gradient.entries()) {
      mean[at] += (1 - MOMENTUM.mean) * (slope - mean[at]);
      square[at] += (1 - MOMENTUM.square) * (slope ** 2 - square[at]);
      weights[at] += (RATE * (1 - step / STEPS) * mean[at]) / meanBias / (Math.sqrt(square[at] / squareBias) + 1e-8);
    }
  }
  return new Map(Array.from(columns, ([name, column]) => [name, weights[column]]));
}

/** Numbers the names that are new in `columns`. */
function rowsOf({ options, right, offsets }: Choice, columns: Map<string, number>): Row[] {
  return options.map((features, index) => {
    const all = [...features];
    for (const [name] of all) if (!columns.has(name)) columns.set(name, columns.size);
    const given = all.filter(([, value]) => value !== 0);
    return {
      columns: Int32Array.from(given, ([name]) => columns.get(name) ?? 0),
      values: Float64Array.from(given, ([, value]) => value),
      offset: offsets?.[index] ?? 0,
      isRight: right.includes(index),
    };
  });
}

function oddsOf({ columns, values, offset }: Row, weights: Float64Array): number {
  let score = offset;
  for (let at = 0; at < columns.length; at++) score += values[at] * weights[columns[at]];
  return Math.exp(score);
}

function addGradient(gradient: Float64Array, options: Row[], weights: Float64Array): void {
  const odds = options.map((row) => oddsOf(row, weights));
  const all = odds.reduce((sum, one) => sum + one, 1);
  const right = odds.reduce((sum, one, index) => sum + (options[index].isRight ? one : 0), 0);
  for (const [index, { columns, values, isRight }] of options.entries()) {
    const error = (isRight ? odds[index] / right : 0) - odds[index] / all;
    for (let at = 0; at < columns.length; at++) gradient[columns[at]] += error * values[at];
  }
}

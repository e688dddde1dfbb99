/** A choice among options that are each a row of features. Choosing none of them scores 0. */
export interface Choice {
  options: number[][];
  /** The indexes of the options that would be right. Empty if choosing none is. */
  right: number[];
}

const STEPS = 600;
const RATE = 0.08;
const MOMENTUM = { mean: 0.9, square: 0.999 };

/** Fits a multinomial logit by Adam, maximising the probability of the right options less a ridge penalty. */
export function fitLogit(choices: Choice[], size: number, ridge: number): number[] {
  const [weights, mean, square] = [0, 0, 0].map(() => new Array<number>(size).fill(0));
  for (let step = 1; step <= STEPS; step++) {
    const gradient = weights.map((weight) => -ridge * weight);
    for (const choice of choices) addGradient(gradient, choice, weights);
    for (const [at, slope] of gradient.entries()) {
      mean[at] += (1 - MOMENTUM.mean) * (slope - mean[at]);
      square[at] += (1 - MOMENTUM.square) * (slope ** 2 - square[at]);
      const spread = Math.sqrt(square[at] / (1 - MOMENTUM.square ** step)) + 1e-8;
      weights[at] += (RATE * (1 - step / STEPS) * mean[at]) / (1 - MOMENTUM.mean ** step) / spread;
    }
  }
  return weights;
}

function oddsOf({ options }: Choice, weights: number[]): number[] {
  return options.map((row) => Math.exp(row.reduce((score, value, at) => score + value * weights[at], 0)));
}

function addGradient(gradient: number[], choice: Choice, weights: number[]): void {
  const odds = oddsOf(choice, weights);
  const all = odds.reduce((sum, one) => sum + one, 1);
  const right = choice.right.reduce((sum, index) => sum + odds[index], 0);
  for (const [index, row] of choice.options.entries()) {
    const error = (choice.right.includes(index) ? odds[index] / right : 0) - odds[index] / all;
    for (let at = 0; at < row.length; at++) gradient[at] += error * row[at];
  }
}

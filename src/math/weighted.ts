/** The sum of each feature times the weight of its name. */
export function weighted<Name extends string>(features: Record<Name, number>, weights: Record<NoInfer<Name>, number>) {
  let sum = 0;
  for (const name in features) sum += features[name] * weights[name];
  return sum;
}

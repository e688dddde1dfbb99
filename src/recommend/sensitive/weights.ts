// Written by bench/sensitive.ts.
export const FITTED = {
  weights: {
    violentDeath: 13.75,
    abuse: 17.92,
    killing: 11.53,
    dying: 16.58,
    atrocity: 12.33,
    mistreatment: 9.38,
    victim: 14.28,
    accident: 16.04,
    inquiry: 8.8,
  },
  thresholds: { possible: 3.83, clear: 5.71 },
};

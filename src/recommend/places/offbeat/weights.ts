// Written by bench/nearby-fit.ts.
export const WEIGHTS = {
  suitability: {
    base: 2.97,
    distance: -0.64,
    holdsReader: 1.18,
    acrossBorder: -0.05,
    inHeadline: 0.3,
    inLead: 0.52,
    mentions: 0.3,
    surroundings: 1.39,
    elsewhere: 0.16,
    confidence: 0.16,
  },
  appeal: {
    routine: -0.27,
    writing: 0.64,
    rarity: 3.24,
    unexpectedness: 0.59,
    diversity: 0.3,
    figures: -0.71,
    names: -0.76,
    length: 0.11,
  },
  serendipity: {
    appeal: 0.67,
    suitability: 0.22,
    usualness: -0.56,
  },
};

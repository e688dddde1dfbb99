// Written by bench/nearby-fit.ts.
export const WEIGHTS = {
  suitability: {
    base: 3.6,
    distance: -0.6,
    holdsReader: 1.12,
    acrossBorder: -0.11,
    inHeadline: 0.14,
    inLead: 0.09,
    mentions: 0.13,
    surroundings: 0.89,
    elsewhere: 0.28,
    confidence: 0.51,
  },
  appeal: {
    routine: -0.24,
    writing: 0.79,
    rarity: 3.09,
    unexpectedness: 0.63,
    diversity: 0.27,
    figures: -0.61,
    names: -0.78,
    length: 0.13,
  },
  serendipity: {
    appeal: 0.65,
    suitability: 0.22,
    usualness: -0.44,
  },
};

// Written by bench/nearby-fit.ts.
export const WEIGHTS = {
  suitability: {
    base: 3.34,
    distance: -0.64,
    holdsReader: 1.07,
    acrossBorder: -0.14,
    inHeadline: 0.25,
    inLead: 0,
    mentions: 0.32,
    surroundings: 1.03,
    elsewhere: 0.17,
    confidence: 0.4,
  },
  appeal: {
    routine: -0.24,
    writing: 0.79,
    rarity: 3.04,
    unexpectedness: 0.6,
    diversity: 0.3,
    figures: -0.57,
    names: -0.74,
    length: 0.12,
  },
  serendipity: {
    appeal: 0.62,
    suitability: 0.27,
    usualness: -0.6,
  },
};

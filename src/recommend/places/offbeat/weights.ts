// Written by bench/nearby-fit.ts.
export const WEIGHTS = {
  suitability: {
    base: 3.75,
    distance: -0.65,
    holdsReader: 1.21,
    acrossBorder: -0.01,
    inHeadline: 0.15,
    inLead: 0.15,
    mentions: 0.06,
    surroundings: 0.56,
    elsewhere: 0.13,
    confidence: 0.57,
  },
  appeal: {
    routine: -0.25,
    writing: 0.8,
    rarity: 2.98,
    unexpectedness: 0.64,
    diversity: 0.26,
    figures: -0.61,
    names: -0.71,
    length: 0.13,
  },
  serendipity: {
    appeal: 0.71,
    suitability: 0.16,
    usualness: -0.27,
  },
};

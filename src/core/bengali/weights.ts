// What the tagger's and the detector's linear models share. Model files depend on these values.

/** Weights are stored as whole multiples of 1 / WEIGHT_SCALE of a natural log of odds. */
export const WEIGHT_SCALE = 24;

/** Learnt weights, as they are stored. */
export const quantised = (weights: Float32Array): Int8Array =>
  Int8Array.from(weights, (weight) => Math.max(-127, Math.min(127, Math.round(weight * WEIGHT_SCALE))));

/** Hashes a feature to one of 2^bits rows. Its values are hashes or small numbers, so one round of mixing is enough. */
export const rowHasher =
  (bits: number) =>
  (template: number, first: number, second = 0): number =>
    Math.imul(Math.imul(first + template * 4099, 0x2c1b3c6d) ^ second, 0x9e3779b1) >>> (32 - bits);

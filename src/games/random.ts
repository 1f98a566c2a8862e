/** Gives a whole number from 0 up to but not including `limit`, each equally likely. */
export type Random = (limit: number) => number;

/** The top `count` items of a freshly shuffled copy: a Fisher–Yates shuffle that stops early. */
export function takeShuffled<Item>(items: readonly Item[], count: number, random: Random): Item[] {
  const pile = [...items];
  for (let top = 0; top < count; top++) {
    const chosen = top + random(pile.length - top);
    [pile[top], pile[chosen]] = [pile[chosen], pile[top]];
  }
  return pile.slice(0, count);
}

/** The nth number of a seed's sequence, from 0 up to 1. It uses only integers, so all engines agree. */
export function seededFraction(seed: number, nth: number): number {
  return scramble(scramble(seed) + Math.imul(nth + 1, 0x9e3779b9)) / 2 ** 32;
}

/** A repeatable source, for tests and simulations. Real play uses `node:crypto`. */
export function seededRandom(seed: number): Random {
  let nth = 0;
  return (limit) => Math.floor(seededFraction(seed, nth++) * limit);
}

/** Spreads every bit of the input over all 32 bits, with the constants of MurmurHash3's last step. */
function scramble(input: number): number {
  const once = Math.imul(input ^ (input >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return (twice ^ (twice >>> 16)) >>> 0;
}

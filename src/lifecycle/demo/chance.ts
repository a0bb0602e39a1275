export type Chance = {
  happens: (probability: number) => boolean;
  pick: <Item>(items: readonly Item[]) => Item;
};

/** Repeatable randomness (Park–Miller), so that the same day gives the same demo. */
export function createChance(seed: number): Chance {
  let state = seed;
  const next = (): number => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
  return {
    happens: (probability) => next() < probability,
    pick(items) {
      const item = items[Math.floor(next() * items.length)];
      if (item === undefined) throw new Error('There is nothing to pick from.');
      return item;
    },
  };
}

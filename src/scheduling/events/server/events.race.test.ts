import { describe, expect, test } from 'vitest';
import { createClass } from '#test/support/events.ts';
import { installForRace } from '#test/support/races.ts';

describe('three people sign up at once for two seats and a waiting list', () => {
  async function race(unguarded) {
    const app = await installForRace({ slowTable: 'seats', unguarded });
    const { join, people } = await createClass({ maxCustomer: 2, waitingList: true }, { app });
    await Promise.all(['Ada', 'Bo', 'Cy'].map((name) => join(name)));
    return (await people()).map(({ status }) => status);
  }

  test('two are registered, and one waits', async () => {
    expect(await race()).toEqual(['registered', 'registered', 'waitingList']);
  });

  test('control: without the lock, all three are registered', async () => {
    expect(await race([])).toEqual(['registered', 'registered', 'registered']);
  });
});

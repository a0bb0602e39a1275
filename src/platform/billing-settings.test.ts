import { expect, test } from 'vitest';
import { readSettings } from './settings.ts';

const read = (environment) =>
  readSettings(environment, { dataFolder: 'data', ownUrl: 'http://daybook.test' });

test('billing is off by default, and prices are read into cents', () => {
  expect(read({ DAYBOOK_PRICE_BASE: '24.9' })).toMatchObject({
    DAYBOOK_BILLING: 'off',
    DAYBOOK_PRICE_BASE: 2490,
    DAYBOOK_PRICE_EMAIL: 999,
  });
});

test.each([
  [{ DAYBOOK_PRICE_AI: '0.10' }, 'DAYBOOK_PRICE_AI must be an amount'],
  [{ DAYBOOK_PRICE_DISCOUNTS: '2=10' }, 'DAYBOOK_PRICE_DISCOUNTS must look like'],
  [{ DAYBOOK_OPERATOR_NAME: 'Host' }, 'DAYBOOK_OPERATOR_ADDRESS is required'],
  [{ DAYBOOK_AI_PROVIDER: 'anthropic', DAYBOOK_AI_MODEL: 'a' }, 'DAYBOOK_AI_KEY is required'],
  [
    { DAYBOOK_AI_PROVIDER: 'openai-compatible', DAYBOOK_AI_MODEL: 'a' },
    'DAYBOOK_AI_URL is required',
  ],
])('%j stops the start', (environment, message) => {
  expect(() => read(environment)).toThrow(message);
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { exchange, vatInGross } from '#core/arithmetic.ts';
import { deductions, totalsOf, vatGroups, withHomeVat } from './lines.ts';

const inEuros = { currency: 'eur', homeCurrency: 'huf', exchangeRate: 398.57 };
const someLines = fc
  .array(fc.tuple(fc.integer({ min: 1, max: 1e6 }), fc.constantFrom(0, 5, 27)), { minLength: 1 })
  .map((rows) =>
    rows.map(([gross, vatRate]) => {
      const vat = vatInGross(gross, vatRate);
      return { gross, vat, net: gross - vat, vatRate, vatCategory: vatRate ? 'S' : 'Z' };
    }),
  );

test('VAT is converted once for each rate, however many lines share it', () => {
  fc.assert(
    fc.property(someLines, (lines) => {
      for (const { vat, homeVat } of vatGroups(withHomeVat(lines, inEuros)))
        expect(homeVat).toBe(exchange(vat, 'eur', 'huf', inEuros.exchangeRate));
    }),
    { seed: 1 },
  );
});

test('an advance that is deducted in two goes is used up exactly, and never beyond', () => {
  fc.assert(
    fc.property(someLines, fc.integer({ min: 1, max: 3e6 }), (plain, most) => {
      const lines = withHomeVat(plain, inEuros);
      const first = deductions([{ lines }], most, 'eur');
      expect(totalsOf(first).gross).toBe(-Math.min(most, totalsOf(lines).gross));
      const rest = deductions([{ lines: [...lines, ...first] }], 1e9, 'eur');
      for (const group of vatGroups([...lines, ...first, ...rest]))
        expect(group).toMatchObject({ net: 0, vat: 0, gross: 0, homeVat: 0 });
    }),
    { seed: 1 },
  );
});

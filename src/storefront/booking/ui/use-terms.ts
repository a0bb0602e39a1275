import { useTranslation } from 'react-i18next';
import { useFormat } from '#kit/language/use-format.ts';
import type { Item } from '../rules/read-choices.ts';

type Describe = (
  items: readonly Item[],
  locationId: string,
  employeeId?: string,
) => { price: string; duration: string };

/** A visit's price and duration in words: "from" the least, while they depend on who gives it. */
export function useTerms(currency: string): Describe {
  const { t } = useTranslation('booking');
  const format = useFormat();

  function least(ofEach: number[][], show: (value: number) => string): string {
    const lowest = ofEach.reduce((sum, values) => sum + Math.min(...values), 0);
    const isFixed = ofEach.every((values) => new Set(values).size === 1);
    return isFixed ? show(lowest) : t('service.from', { value: show(lowest) });
  }

  return (items, locationId, employeeId) => {
    const terms = items.map((item) => termsOf(item, locationId, employeeId));
    return {
      price: least(
        terms.map((rows) => rows.map(({ price }) => price)),
        (price) => format.money(price, currency),
      ),
      duration: least(
        terms.map((rows) => rows.map(({ durationMinutes }) => durationMinutes)),
        format.duration,
      ),
    };
  };
}

/** An item's price and duration with each person who may give it. */
export function termsOf(
  { service, priceType }: Item,
  locationId: string,
  employeeId?: string,
): Item['service']['terms'] {
  return service.terms
    .filter(
      (row) => row.locationId === locationId && (!employeeId || row.employeeId === employeeId),
    )
    .map((row) => ({ ...row, price: (priceType && row.prices[priceType]) ?? row.price }));
}

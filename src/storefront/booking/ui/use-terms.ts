import { useTranslation } from 'react-i18next';
import { useFormat } from '#kit/language/use-format.ts';
import type { PublicService } from '../schemas.ts';

type Describe = (
  service: PublicService,
  locationId: string,
  employeeId?: string,
) => { price: string; duration: string };

/** A service's price and duration in words: "from" the least, while they depend on who gives it. */
export function useTerms(currency: string): Describe {
  const { t } = useTranslation('booking');
  const format = useFormat();

  function least(values: number[], show: (value: number) => string): string {
    const lowest = Math.min(...values);
    const isFixed = values.every((value) => value === lowest);
    return isFixed ? show(lowest) : t('service.from', { value: show(lowest) });
  }

  return (service, locationId, employeeId) => {
    const terms = service.terms.filter(
      (row) => row.locationId === locationId && (!employeeId || row.employeeId === employeeId),
    );
    return {
      price: least(
        terms.map(({ price }) => price),
        (price) => format.money(price, currency),
      ),
      duration: least(
        terms.map(({ durationMinutes }) => durationMinutes),
        format.duration,
      ),
    };
  };
}

import { useTranslation } from 'react-i18next';
import { useFormat } from '#kit/language/use-format.ts';
import { countedKey, type Unit } from '../rules/units.ts';

/** Prints a quantity with its unit. A `change` always shows its sign. */
export function useQuantity(): (quantity: number, unit: Unit, style?: 'change') => string {
  const { t } = useTranslation('products');
  const { language } = useFormat();
  return (quantity, unit, style) => {
    const name = t(countedKey(unit), { count: Math.abs(quantity) });
    return `${quantity.toLocaleString(language, { signDisplay: style ? 'exceptZero' : 'auto' })} ${name}`;
  };
}

import { useTranslation } from 'react-i18next';
import type { Unit } from '#catalogue/products/rules/units.ts';
import { useFormat } from '#kit/language/use-format.ts';

/** Prints a quantity with its unit. A `change` always shows its sign. */
export function useQuantity(): (quantity: number, unit: Unit, style?: 'change') => string {
  const { t } = useTranslation('products');
  const { language } = useFormat();
  return (quantity, unit, style) =>
    `${quantity.toLocaleString(language, { signDisplay: style ? 'exceptZero' : 'auto' })} ${t(`units.${unit}`)}`;
}

import { useTranslation } from 'react-i18next';
import { isSymbol, type Unit } from '#catalogue/products/rules/units.ts';
import { useFormat } from '#kit/language/use-format.ts';

/** Prints a quantity with its unit. A `change` always shows its sign. */
export function useQuantity(): (quantity: number, unit: Unit, style?: 'change') => string {
  const { t } = useTranslation('products');
  const { language } = useFormat();
  return (quantity, unit, style) => {
    const name = isSymbol(unit)
      ? t(`units.${unit}`)
      : t(`counted.${unit}`, { count: Math.abs(quantity) });
    return `${quantity.toLocaleString(language, { signDisplay: style ? 'exceptZero' : 'auto' })} ${name}`;
  };
}

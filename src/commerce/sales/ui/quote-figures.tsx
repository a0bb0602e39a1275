import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { sum } from '#core/arithmetic.ts';
import { useFormat } from '#kit/language/use-format.ts';
import { Figures } from '#kit/page/figures.tsx';
import type { Quote } from '../schemas.ts';

/** From the items' prices down to what is left to pay. */
export function QuoteFigures({ quote, currency }: { quote?: Quote; currency: string }): ReactNode {
  const { t } = useTranslation(['sales', 'finance']);
  const format = useFormat();
  const money = (amount: number): string => format.money(amount, currency);
  if (!quote) return <Figures rows={[{ label: t('toPay'), value: '–', isTotal: true }]} />;
  const { lines, vouchers, gross, net, vat, tip, deposit, toPay } = quote;
  const discounts = sum(lines.map(({ discount }) => discount));
  const manual =
    discounts - sum(vouchers.filter(({ kind }) => kind === 'coupon').map(({ amount }) => amount));
  return (
    <Figures
      rows={[
        {
          label: t('subtotal'),
          value: money(gross + discounts + sum(lines.map(({ covered }) => covered))),
        },
        manual > 0 && { label: t('discount'), value: money(-manual) },
        ...vouchers.map(({ name, kind, amount, left }) => ({
          label: name,
          detail: kind === 'giftCard' && t('codes.left', { amount: money(left) }),
          value: money(0 - amount),
        })),
        deposit > 0 && { label: t('finance:methods.deposit'), value: money(-deposit) },
        tip > 0 && { label: t('tip'), value: money(tip) },
        { label: t('toPay'), value: money(toPay), isTotal: true },
        {
          label: '',
          detail: t('taxOn', { gross: money(gross), net: money(net), vat: money(vat) }),
          value: '',
        },
      ]}
    />
  );
}

import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { PricedCart } from '#commerce/orders/schemas.ts';
import { useFormat } from '#kit/language/use-format.ts';
import { Figures } from '#kit/page/figures.tsx';
import classes from './shop.module.css';

export function CartLines({ cart }: { cart: PricedCart }): ReactNode {
  const { t } = useTranslation('shop');
  const { money } = useFormat();
  const { currency, couponCode: code, amount, subtotal, giftCardAmount } = cart;
  const rows = cart.items.map((item) => ({
    label: `${item.quantity} × ${item.name}`,
    detail: item.ownerName,
    value: money(item.quantity * item.unitPrice, currency),
  }));
  return (
    <div className={`surface ${classes.lines}`}>
      <Figures
        rows={[
          ...rows,
          code !== null && {
            label: t('coupon.row', { code }),
            value: money(amount - subtotal, currency),
          },
          { label: t('total'), value: money(amount, currency), isTotal: true },
          giftCardAmount > 0 && { label: t('byGiftCard'), value: money(-giftCardAmount, currency) },
          giftCardAmount > 0 && {
            label: t('rest'),
            value: money(amount - giftCardAmount, currency),
            isTotal: true,
          },
        ]}
      />
    </div>
  );
}

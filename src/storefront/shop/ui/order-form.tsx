import { Alert, Button, Stack, TextInput, type TextInputProps } from '@mantine/core';
import { useMutation, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { client, newIdempotencyKey } from '#kit/api/api.ts';
import { type Failure, toFailure } from '#kit/api/failure.ts';
import { currentLanguage } from '#kit/language/i18n.ts';
import { Skeletons } from '#kit/page/loaded.tsx';
import { afterBooking } from '#storefront/booking/ui/after-booking.ts';
import type { PublicCart, Shelf } from '../schemas.ts';
import { CartLines } from './cart-lines.tsx';
import classes from './shop.module.css';

export const blankBuyer = { name: '', email: '', phone: '', notes: '', couponCode: '' };
type Buyer = typeof blankBuyer;

type Props = {
  cart: PublicCart;
  payments: Shelf['payments'];
  buyer: Buyer;
  onChange: (buyer: Buyer) => void;
};

export function OrderForm({ cart, payments, buyer, onChange }: Props): ReactNode {
  const { t } = useTranslation('shop');
  const [idempotencyKey] = useState(newIdempotencyKey);
  const [payment, setPayment] = useState(payments[0] ?? 'pickUp');
  const basket = { ...cart, language: currentLanguage() };
  const plain = useQuery({
    queryKey: ['cart', basket],
    queryFn: () => client.shop.quote(basket),
    retry: false,
  });
  const coupon = useMutation({
    mutationFn: (couponCode: string) => client.shop.quote({ ...basket, couponCode }),
  });
  const place = useMutation({
    mutationFn: ({ notes, couponCode, ...customer }: Buyer) =>
      client.shop.place(
        { ...basket, payment, customer, notes, couponCode },
        { context: { idempotencyKey } },
      ),
    onSuccess: (order) => afterBooking({ ...order, manageUrl: order.url }),
  });
  const failure = place.error && toFailure(place.error);
  const isCouponTried = coupon.variables === buyer.couponCode;
  const priced = (isCouponTried && coupon.data) || plain.data;

  const field = (name: keyof Buyer): TextInputProps => ({
    size: 'md',
    value: buyer[name],
    error:
      place.variables?.[name] === buyer[name] &&
      (failure?.fields[`customer.${name}`] ?? failure?.fields[name]),
    onChange: (event) => onChange({ ...buyer, [name]: event.currentTarget.value }),
  });

  return (
    <form
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        if (!place.isPending) place.mutate(buyer);
      }}
    >
      <Stack>
        {plain.error && <Alert color="red">{causeOf(toFailure(plain.error))}</Alert>}
        {plain.isPending && <Skeletons />}
        {priced && <CartLines cart={priced} />}
        <div className={classes.coupon}>
          <TextInput
            flex={1}
            autoCapitalize="characters"
            label={t('coupon.code')}
            {...field('couponCode')}
            onKeyDown={(event) => {
              if (event.key !== 'Enter') return;
              event.preventDefault();
              coupon.mutate(buyer.couponCode);
            }}
          />
          <Button
            size="md"
            variant="default"
            loading={coupon.isPending}
            onClick={() => coupon.mutate(buyer.couponCode)}
          >
            {t('coupon.apply')}
          </Button>
        </div>
        {isCouponTried && coupon.error && (
          <Alert color="red">{causeOf(toFailure(coupon.error))}</Alert>
        )}
        <TextInput required autoComplete="name" label={t('name')} {...field('name')} />
        <TextInput
          required
          type="email"
          autoComplete="email"
          label={t('email')}
          {...field('email')}
        />
        <TextInput type="tel" autoComplete="tel" label={t('phone')} {...field('phone')} />
        <TextInput label={t('notes')} {...field('notes')} />
        <fieldset className={classes.payments}>
          <legend>{t('payment')}</legend>
          {payments.map((way) => (
            <label key={way} className="surface">
              <input
                type="radio"
                name="payment"
                checked={way === payment}
                onChange={() => setPayment(way)}
              />
              {t(`payments.${way}`)}
            </label>
          ))}
        </fieldset>
        {failure && <Alert color="red">{failure.message}</Alert>}
        <Button type="submit" size="lg" loading={place.isPending} disabled={!priced}>
          {t(`submit.${payment}`)}
        </Button>
      </Stack>
    </form>
  );
}

function causeOf({ fields, message }: Failure): string {
  return Object.values(fields)[0] ?? message;
}

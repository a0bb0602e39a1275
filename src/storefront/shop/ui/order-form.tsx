import { Alert, Button, TextInput } from '@mantine/core';
import { useMutation, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { client } from '#kit/api/api.ts';
import { toFailure } from '#kit/api/failure.ts';
import { currentLanguage } from '#kit/language/i18n.ts';
import { Skeletons } from '#kit/page/loaded.tsx';
import type { PublicCompany } from '#storefront/booking/schemas.ts';
import { Form } from '#storefront/booking/ui/actions.tsx';
import { afterBooking } from '#storefront/booking/ui/after-booking.ts';
import { DetailsForm } from '#storefront/booking/ui/details-form.tsx';
import type { PublicCart, Shelf } from '../schemas.ts';
import { CartLines } from './cart-lines.tsx';
import classes from './shop.module.css';

type Props = { company: PublicCompany; cart: PublicCart; payments: Shelf['payments'] };

export function OrderForm({ company, cart, payments }: Props): ReactNode {
  const { t } = useTranslation('shop');
  const [payment, setPayment] = useState(payments[0] ?? 'pickUp');
  const [couponCode, setCouponCode] = useState('');
  const basket = { ...cart, language: currentLanguage() };
  const plain = useQuery({
    queryKey: ['cart', basket],
    queryFn: () => client.shop.quote(basket),
    retry: false,
  });
  const coupon = useMutation({ mutationFn: () => client.shop.quote({ ...basket, couponCode }) });
  const priced = coupon.data ?? plain.data;
  const error = plain.error ?? coupon.error;
  const failure = error && toFailure(error);

  return (
    <>
      {plain.isPending && <Skeletons />}
      {priced && <CartLines cart={priced} />}
      <Form isBusy={coupon.isPending} onSubmit={() => coupon.mutate()}>
        <div className={classes.coupon}>
          <TextInput
            flex={1}
            size="md"
            autoCapitalize="characters"
            label={t('coupon.code')}
            value={couponCode}
            onChange={(event) => {
              setCouponCode(event.currentTarget.value);
              coupon.reset();
            }}
          />
          <Button type="submit" size="md" variant="default" loading={coupon.isPending}>
            {t('coupon.apply')}
          </Button>
        </div>
      </Form>
      {failure && <Alert color="red">{Object.values(failure.fields)[0] ?? failure.message}</Alert>}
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
      <DetailsForm
        slug={cart.slug}
        company={company}
        needsAccount={false}
        withNotes
        submitLabel={t(`submit.${payment}`)}
        send={async (details, context) => {
          const order = await client.shop.place(
            { ...basket, ...details, payment, couponCode },
            { context },
          );
          afterBooking({ ...order, manageUrl: order.url });
        }}
      />
    </>
  );
}

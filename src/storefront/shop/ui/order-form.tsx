import { Alert, Button, TextInput } from '@mantine/core';
import { IconX } from '@tabler/icons-react';
import { keepPreviousData, useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { unique } from '#core/collections.ts';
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

type Props = {
  company: PublicCompany;
  cart: Omit<PublicCart, 'codes'>;
  payments: Shelf['payments'];
};

export function OrderForm({ company, cart, payments }: Props): ReactNode {
  const { t } = useTranslation('shop');
  const cache = useQueryClient();
  const [payment, setPayment] = useState(payments[0] ?? 'pickUp');
  const [typed, setTyped] = useState('');
  const [codes, setCodes] = useState<string[]>([]);
  // One that was typed and not applied is meant too.
  const entered = unique([...codes, typed.trim()]).filter(Boolean);
  const basket = { ...cart, codes, language: currentLanguage() };
  const quoted = useQuery({
    queryKey: ['cart', basket],
    queryFn: () => client.shop.quote(basket),
    retry: false,
    placeholderData: keepPreviousData,
  });
  const applying = useMutation({
    mutationFn: () => client.shop.quote({ ...basket, codes: entered }),
    onSuccess(quote) {
      cache.setQueryData(['cart', { ...basket, codes: entered }], quote);
      setCodes(entered);
      setTyped('');
    },
  });
  const priced = quoted.data;
  const isCovered =
    priced !== undefined && priced.giftCardAmount > 0 && priced.giftCardAmount === priced.amount;
  const error = quoted.error ?? applying.error;
  const failure = error && toFailure(error);

  return (
    <>
      {quoted.isPending && <Skeletons />}
      {priced && <CartLines cart={priced} />}
      <Form isBusy={applying.isPending} onSubmit={() => applying.mutate()}>
        <div className={classes.coupon}>
          <TextInput
            flex={1}
            size="md"
            autoCapitalize="characters"
            label={t('coupon.code')}
            maxLength={40}
            value={typed}
            onChange={(event) => {
              setTyped(event.currentTarget.value);
              applying.reset();
            }}
          />
          <Button type="submit" size="md" variant="default" loading={applying.isPending}>
            {t('coupon.apply')}
          </Button>
        </div>
      </Form>
      {codes.length > 0 && (
        <div className={classes.codes}>
          {codes.map((code) => (
            <Button
              key={code}
              variant="default"
              size="sm"
              rightSection={<IconX size={16} />}
              aria-label={t('fewer', { name: code })}
              onClick={() => setCodes(codes.filter((other) => other !== code))}
            >
              {code}
            </Button>
          ))}
        </div>
      )}
      {failure && <Alert color="red">{failure.cause}</Alert>}
      {!isCovered && (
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
      )}
      <DetailsForm
        slug={cart.slug}
        company={company}
        needsAccount={false}
        withNotes
        submitLabel={t(`submit.${isCovered ? 'online' : payment}`)}
        send={async (details, context) => {
          const order = await client.shop.place(
            { ...basket, ...details, payment, codes: entered },
            { context },
          );
          afterBooking({ ...order, manageUrl: order.url });
        }}
      />
    </>
  );
}

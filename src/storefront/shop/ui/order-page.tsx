import { Button, Stack } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { api, client } from '#kit/api/api.ts';
import { Loaded } from '#kit/page/loaded.tsx';
import { CancelButton } from '#storefront/booking/ui/actions.tsx';
import { Step, Summary } from '#storefront/booking/ui/step.tsx';
import { pathOf, useAddress } from '#storefront/booking/ui/use-address.ts';
import type { ViewProps } from '#storefront/booking/ui/view.ts';
import { CartLines } from './cart-lines.tsx';
import { useBasket } from './use-basket.ts';

/** The confirmation, and the page that the messages link to. */
export function OrderPage({ slug, token }: ViewProps): ReactNode {
  const { t } = useTranslation('shop');
  const query = useQuery(api.shop.order.queryOptions({ input: { slug, token } }));
  const isNew = useAddress().searchParams.has('booked');
  const [, , emptyBasket] = useBasket(slug);
  useEffect(() => {
    if (isNew) emptyBasket();
  }, [isNew, emptyBasket]);

  return (
    <Loaded query={query}>
      {(order) => {
        const { number, status, location, payment, isPaid, cancellable } = order;
        const isAwaited = payment?.status === 'waiting';
        const stage = status === 'processing' && order.isReady ? 'ready' : status;
        return (
          <Step
            title={t(`order.${isAwaited ? 'awaited' : stage}`)}
            chosen={t('order.number', { number })}
          >
            <CartLines cart={order} />
            {status !== 'cancelled' && status !== 'refunded' && !isAwaited && (
              <Summary
                rows={[
                  [t('payment'), t(isPaid ? 'order.paid' : 'payments.pickUp')],
                  order.items.some(({ productId }) => productId) || !isPaid
                    ? [t('order.pickUp'), `${location.name}, ${location.address}`]
                    : [t('giftCard.title'), t('giftCard.hint')],
                ]}
              />
            )}
            <Stack gap="xs">
              {isAwaited && (
                <Button size="lg" component="a" href={pathOf(payment.url)}>
                  {t('order.pay')}
                </Button>
              )}
              <Button size="md" variant="default" component="a" href={`/book/${slug}/shop`}>
                {t('order.back')}
              </Button>
              {cancellable && (
                <CancelButton
                  label={t('order.cancel')}
                  question={t('order.cancelQuestion')}
                  cancel={() => client.shop.cancel({ slug, token })}
                />
              )}
            </Stack>
          </Step>
        );
      }}
    </Loaded>
  );
}

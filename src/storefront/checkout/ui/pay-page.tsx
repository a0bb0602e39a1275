import { Alert, Button, Stack } from '@mantine/core';
import { useMutation, useQuery } from '@tanstack/react-query';
import { type ReactNode, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { client } from '#kit/api/api.ts';
import { useFormat } from '#kit/language/use-format.ts';
import { Loaded } from '#kit/page/loaded.tsx';
import { Problem } from '#storefront/booking/ui/actions.tsx';
import { Step, Summary } from '#storefront/booking/ui/step.tsx';
import { goTo, pathOf, useAddress } from '#storefront/booking/ui/use-address.ts';
import type { ViewProps } from '#storefront/booking/ui/view.ts';
import classes from '#storefront/booking/ui/booking.module.css';

const checkMilliseconds = 30_000;

/** Before and after Stripe's page. */
export function PayPage({ slug, token }: ViewProps): ReactNode {
  const { t } = useTranslation('checkout');
  const format = useFormat();
  const input = { slug, token };
  const hasReturned = useAddress().searchParams.has('returned');
  const query = useQuery({
    queryKey: ['payment', token],
    queryFn: () => client.checkout.check(input),
    refetchInterval: ({ state }) => state.data?.status === 'waiting' && checkMilliseconds,
  });
  const pay = useMutation({
    mutationFn: () => client.checkout.open(input),
    // Stripe's page cannot be shown in a frame.
    onSuccess: ({ url }) => window.open(url, '_top'),
    onError: () => query.refetch(),
  });
  const abandon = useMutation({
    mutationFn: () => client.checkout.abandon(input),
    onSettled: () => query.refetch(),
  });
  const onward = query.data?.status === 'paid' && `${pathOf(query.data.returnUrl)}?booked`;
  useEffect(() => {
    if (onward) goTo(onward, { replace: true });
  }, [onward]);

  return (
    <Loaded query={query}>
      {({ status, kind, title, currency, holdUntil, cardError, returnUrl, ...payment }) => {
        const amount = format.money(payment.amount, currency);
        const isOff = status === 'released' || status === 'late';
        const start = `/book/${slug}${kind === 'order' ? '/shop' : ''}`;
        return (
          <Step
            title={t(`titles.${status}`)}
            chosen={t(`texts.${status}`, { time: format.wall(holdUntil, 'time') })}
          >
            <Summary
              rows={[
                [t('for'), title],
                [t(`kinds.${kind}`), amount],
              ]}
            />
            {status === 'waiting' ? (
              <Stack gap="xs">
                {cardError && <Alert color="red">{t(`cardErrors.${cardError}`)}</Alert>}
                {hasReturned && !cardError && <Alert color="yellow">{t('interrupted')}</Alert>}
                <Problem error={pay.error ?? abandon.error} />
                <Button size="lg" loading={pay.isPending} onClick={() => pay.mutate()}>
                  {t('pay', { amount })}
                </Button>
                <p className={classes.hint}>{t('secure')}</p>
                <Button
                  size="md"
                  variant="subtle"
                  color="red"
                  loading={abandon.isPending}
                  onClick={() => abandon.mutate()}
                >
                  {t('abandon')}
                </Button>
              </Stack>
            ) : (
              <Button size="md" component="a" href={isOff ? start : pathOf(returnUrl)}>
                {t(isOff ? 'again' : 'onward')}
              </Button>
            )}
          </Step>
        );
      }}
    </Loaded>
  );
}

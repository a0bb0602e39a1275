import { Alert, Button, Group, Loader } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useEffect, useEffectEvent } from 'react';
import { useTranslation } from 'react-i18next';
import { z } from 'zod';
import { client } from '#kit/api/api.ts';
import { toFailure } from '#kit/api/failure.ts';
import { refreshShown } from '#kit/api/query-client.ts';
import { useFormat } from '#kit/language/use-format.ts';
import { useUrlState } from '#kit/page/use-url-state.ts';
import { billingCurrency, type Subscription } from '../schemas.ts';

const returnSchema = z.object({
  purchase: z.string().optional().catch(undefined),
  cancelled: z.boolean().optional().catch(undefined),
});

type Step = { id: string; step: 'check' | 'cancel' | 'resume' };

/** What became of the payment that the user has come back from, and any that is still open. */
export function PaymentNews({ pending }: { pending: Subscription['pendingPurchase'] }): ReactNode {
  const { t } = useTranslation('subscription');
  const { money } = useFormat();
  const [{ purchase, cancelled }, setReturn] = useUrlState(returnSchema);
  const { mutate, data, error, isPending } = useMutation({
    mutationFn: ({ id, step }: Step) =>
      client.subscription[step === 'cancel' ? 'cancel' : 'check']({ id }),
    onSuccess: ({ url }, { step }) => step === 'resume' && url && location.assign(url),
    onSettled: () => refreshShown(),
  });
  const follow = useEffectEvent((id: string) => {
    mutate({ id, step: cancelled ? 'cancel' : 'check' });
    setReturn({ purchase: undefined, cancelled: undefined }, { replace: true });
  });
  useEffect(() => {
    if (purchase) follow(purchase);
  }, [purchase]);

  if (isPending)
    return (
      <Alert color="gray" icon={<Loader size="xs" />}>
        {t('payment.checking')}
      </Alert>
    );
  return (
    <>
      {error && (
        <Alert color="red" title={t('payment.failed')}>
          {toFailure(error).message}
        </Alert>
      )}
      {data && data.status !== 'pending' && (
        <Alert color={data.status === 'paid' ? 'accent' : 'yellow'}>
          {t(`payment.${data.status}`)}
        </Alert>
      )}
      {pending && (
        <Alert color="yellow">
          <Group justify="space-between">
            {t('payment.pending', {
              description: pending.description,
              amount: money(pending.amount, billingCurrency),
            })}
            <Group gap="xs">
              <Button size="xs" onClick={() => mutate({ id: pending.id, step: 'resume' })}>
                {t('order.pay')}
              </Button>
              <Button
                size="xs"
                variant="default"
                onClick={() => mutate({ id: pending.id, step: 'cancel' })}
              >
                {t('payment.cancel')}
              </Button>
            </Group>
          </Group>
        </Alert>
      )}
    </>
  );
}

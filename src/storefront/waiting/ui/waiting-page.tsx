import { Alert, Button } from '@mantine/core';
import { useMutation, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api, client, newIdempotencyKey } from '#kit/api/api.ts';
import { toFailure } from '#kit/api/failure.ts';
import { useFormat } from '#kit/language/use-format.ts';
import { Loaded } from '#kit/page/loaded.tsx';
import { CancelButton, Problem } from '#storefront/booking/ui/actions.tsx';
import { afterBooking } from '#storefront/booking/ui/after-booking.ts';
import { LegalNotice } from '#storefront/booking/ui/legal.tsx';
import { Outcome, Place } from '#storefront/booking/ui/outcome.tsx';
import { Step, Summary } from '#storefront/booking/ui/step.tsx';
import type { ViewProps } from '#storefront/booking/ui/view.ts';
import { JoinPage } from './join-page.tsx';

export function WaitingPage(view: ViewProps): ReactNode {
  return view.token ? <EntryPage {...view} /> : <JoinPage {...view} />;
}

/** A customer's place on the list, with the time that is being held for them. */
function EntryPage({ slug, token, company }: ViewProps): ReactNode {
  const { t } = useTranslation(['waiting', 'booking']);
  const format = useFormat();
  const input = { slug, token };
  const [idempotencyKey] = useState(newIdempotencyKey);
  const query = useQuery(api.waiting.entry.queryOptions({ input, refetchInterval: 30_000 }));
  const accept = useMutation({
    mutationFn: (start: string) =>
      client.waiting.accept({ ...input, start }, { context: { idempotencyKey } }),
    onSuccess: afterBooking,
    onError: () => query.refetch(),
  });
  const decline = useMutation({
    mutationFn: () => client.waiting.decline(input),
    onSuccess: () => query.refetch(),
  });

  if (toFailure(query.error).is('NOT_FOUND'))
    return (
      <Step title={t('gone')} chosen={t('goneHint')}>
        {null}
      </Step>
    );
  return (
    <Loaded query={query}>
      {({ offer, serviceName, employeeName, location, toDate, hasMissedOffer }) => {
        const what: Array<[string, ReactNode]> = [
          [
            t('booking:summary.what'),
            [serviceName, offer?.employeeName ?? employeeName].filter(Boolean).join(' · '),
          ],
          [t('booking:summary.where'), <Place key="where" location={location} />],
        ];
        if (offer)
          return (
            <Step
              title={t('offer.title')}
              chosen={t('offer.held', { when: format.wall(offer.expiresAt, 'dateTime') })}
            >
              <Summary
                rows={[
                  [t('booking:summary.when'), format.wall(offer.start, 'longDateTime')],
                  ...what,
                  [t('booking:summary.price'), format.money(offer.price, offer.currency)],
                ]}
              />
              {offer.deposit > 0 && (
                <Alert role="status">
                  {t('booking:payment.deposit', {
                    amount: format.money(offer.deposit, offer.currency),
                  })}{' '}
                  {t('offer.unpaid')}
                </Alert>
              )}
              <LegalNotice page={company.page} />
              <Problem error={decline.error ?? accept.error} />
              <Button
                size="lg"
                loading={accept.isPending}
                onClick={() => accept.mutate(offer.start)}
              >
                {t('offer.accept')}
              </Button>
              <Button
                size="md"
                variant="default"
                loading={decline.isPending}
                onClick={() => decline.mutate()}
              >
                {t('offer.decline')}
              </Button>
            </Step>
          );
        return (
          <>
            <Outcome is="waiting" />
            <Step title={t('title')} chosen={t('hint')}>
              {hasMissedOffer && <Alert color="yellow">{t('offer.missed')}</Alert>}
              <Summary
                rows={toDate ? [...what, [t('until'), format.wall(toDate, 'longDate')]] : what}
              />
              <CancelButton
                label={t('leave')}
                question={t('leaveQuestion')}
                cancel={() => client.waiting.leave(input)}
              />
            </Step>
          </>
        );
      }}
    </Loaded>
  );
}

import { Button } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { api, client } from '#kit/api/api.ts';
import { RichText } from '#kit/editor/rich-text.tsx';
import { useFormat } from '#kit/language/use-format.ts';
import { Loaded } from '#kit/page/loaded.tsx';
import { CancelButton } from '#storefront/booking/ui/actions.tsx';
import { Outcome, Place } from '#storefront/booking/ui/outcome.tsx';
import { PageLink } from '#storefront/booking/ui/page-link.tsx';
import { AwaitedPayment, PaidNote } from '#storefront/booking/ui/payment-notes.tsx';
import { Lines, Step, Summary } from '#storefront/booking/ui/step.tsx';
import { useAddress } from '#storefront/booking/ui/use-address.ts';
import type { ViewProps } from '#storefront/booking/ui/view.ts';
import classes from '#storefront/booking/ui/booking.module.css';

const outcomes = {
  registered: 'on',
  confirmed: 'on',
  waitingList: 'waiting',
  cancelled: 'off',
  'no-show': 'off',
} as const;

/** A place in a class or a course, as its email links to it. */
export function SeatPage({ slug, token, company }: ViewProps): ReactNode {
  const { t } = useTranslation(['classes', 'booking']);
  const format = useFormat();
  const isNew = useAddress().searchParams.has('booked');
  const query = useQuery(api.classes.seat.queryOptions({ input: { slug, token } }));
  return (
    <Loaded query={query}>
      {(seat) => {
        const outcome = outcomes[seat.status];
        if (outcome === 'on' && seat.payment?.status === 'waiting')
          return <AwaitedPayment payment={seat.payment} />;
        const [next, ...later] = seat.dates.filter(({ cancellable }) => cancellable);
        const dates = seat.dates.map(({ start, status }) =>
          [
            format.wall(start, seat.dates.length > 1 ? 'dayTime' : 'longDateTime'),
            status === 'cancelled' && t('booking:statuses.cancelled'),
          ]
            .filter(Boolean)
            .join(' · '),
        );
        return (
          <>
            <Outcome is={outcome} />
            <Step
              title={t(`seat.${outcome}`)}
              chosen={isNew && outcome !== 'off' ? t('booking:visit.booked') : undefined}
            >
              <Summary
                rows={[
                  [t('booking:summary.when'), <Lines key="when" lines={dates} />],
                  [t('booking:summary.what'), `${seat.eventName} · ${seat.employeeName}`],
                  [t('booking:summary.where'), <Place key="where" location={seat.location} />],
                  [
                    t('booking:summary.price'),
                    seat.price > 0 ? format.money(seat.price, seat.currency) : t('free'),
                  ],
                ]}
              />
              <PaidNote payment={seat.payment} />
              {outcome === 'waiting' && <p className={classes.hint}>{t('willWait')}</p>}
              {outcome === 'on' && company.page.confirmation && (
                <RichText text={company.page.confirmation} />
              )}
              {outcome === 'on' && !next && !seat.reviewable && (
                <p className={classes.hint}>{t('booking:visit.tooLate')}</p>
              )}
              {seat.reviewable && (
                <Button
                  size="md"
                  component={PageLink}
                  href={`/book/${slug}/review/${token}?of=seat`}
                >
                  {t('booking:visit.review')}
                </Button>
              )}
              {next && later.length > 0 && outcome === 'on' && (
                <CancelButton
                  label={t('seat.skip', { date: format.wall(next.start, 'shortDate') })}
                  question={t('seat.skipQuestion')}
                  cancel={() => client.classes.leave({ slug, token, date: next.start })}
                />
              )}
              {next && (
                <CancelButton
                  label={t('seat.leave')}
                  question={t('seat.leaveQuestion')}
                  cancel={() => client.classes.leave({ slug, token })}
                />
              )}
            </Step>
          </>
        );
      }}
    </Loaded>
  );
}

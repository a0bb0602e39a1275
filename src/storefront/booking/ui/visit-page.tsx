import { Alert, Button, Stack } from '@mantine/core';
import { IconCheck, IconX } from '@tabler/icons-react';
import { useMutation, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api, client } from '#kit/api/api.ts';
import { toFailure } from '#kit/api/failure.ts';
import { useFormat } from '#kit/language/use-format.ts';
import { Loaded } from '#kit/page/loaded.tsx';
import { addressOf, totalOf } from '../rules/describe-visit.ts';
import { Step, Summary } from './step.tsx';
import { useAddress } from './use-address.ts';
import type { ViewProps } from './view.ts';
import classes from './booking.module.css';

/** The confirmation, and the page that the e-mail links to. */
export function VisitPage({ slug, token }: ViewProps): ReactNode {
  const input = { slug, token };
  const { t } = useTranslation('booking');
  const format = useFormat();
  const isNew = useAddress().searchParams.has('booked');
  const query = useQuery(api.booking.visit.queryOptions({ input }));
  const [isAsking, setAsking] = useState(false);
  const cancel = useMutation({
    mutationFn: () => client.booking.cancel(input),
    onSettled: () => query.refetch(),
  });

  return (
    <Loaded query={query}>
      {(visit) => {
        const { status, location, cancellable } = visit;
        const isOff = status === 'cancelled' || status === 'no-show';
        return (
          <>
            <div className={classes.outcome} data-off={isOff || undefined}>
              {isOff ? <IconX size={30} /> : <IconCheck size={30} />}
            </div>
            <Step
              title={t(`visit.${status}`)}
              chosen={isNew && status === 'active' ? t('visit.sent') : undefined}
            >
              <Summary
                rows={[
                  [t('summary.when'), format.wall(visit.start, 'longDateTime')],
                  [
                    t('summary.what'),
                    visit.items
                      .map((item) => `${item.serviceName} · ${item.employeeName}`)
                      .join(', '),
                  ],
                  [
                    t('summary.where'),
                    <>
                      {location.name}, {addressOf(location)}{' '}
                      {location.phone && <a href={`tel:${location.phone}`}>{location.phone}</a>}
                    </>,
                  ],
                  [t('summary.price'), format.money(totalOf(visit), visit.currency)],
                ]}
              />
              {cancel.error && <Alert color="red">{toFailure(cancel.error).message}</Alert>}
              {status === 'active' && !cancellable && (
                <p className={classes.hint}>{t('visit.tooLate')}</p>
              )}
              {cancellable && isAsking ? (
                <Stack gap="xs">
                  <Alert color="yellow">{t('visit.cancelQuestion')}</Alert>
                  <Button
                    size="md"
                    color="red"
                    loading={cancel.isPending}
                    onClick={() => cancel.mutate()}
                  >
                    {t('visit.cancelConfirm')}
                  </Button>
                  <Button size="md" variant="default" onClick={() => setAsking(false)}>
                    {t('visit.keep')}
                  </Button>
                </Stack>
              ) : (
                <Stack gap="xs">
                  <Button size="md" variant="default" component="a" href={`/book/${input.slug}`}>
                    {t('visit.again')}
                  </Button>
                  {cancellable && (
                    <Button size="md" variant="subtle" color="red" onClick={() => setAsking(true)}>
                      {t('visit.cancel')}
                    </Button>
                  )}
                </Stack>
              )}
            </Step>
          </>
        );
      }}
    </Loaded>
  );
}

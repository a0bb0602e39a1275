import { Button } from '@mantine/core';
import { useMutation, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api, client } from '#kit/api/api.ts';
import { toFailure } from '#kit/api/failure.ts';
import { refreshShown } from '#kit/api/query-client.ts';
import { useFormat } from '#kit/language/use-format.ts';
import { Loaded } from '#kit/page/loaded.tsx';
import { Problem } from './actions.tsx';
import { Step, Summary } from './step.tsx';
import { TimePicker } from './time-picker.tsx';
import { goTo } from './use-address.ts';
import type { ViewProps } from './view.ts';
import classes from './booking.module.css';

/** Another time for a booking. It keeps its old one until the new one is confirmed. */
export function MovePage({ slug, token, company }: ViewProps): ReactNode {
  const { t } = useTranslation('booking');
  const format = useFormat();
  const query = useQuery(api.booking.visit.queryOptions({ input: { slug, token } }));
  const [start, setStart] = useState<string>();
  const [lostStart, setLostStart] = useState<string>();
  const back = `/book/${slug}/visit/${token}`;
  const move = useMutation({
    mutationFn: (to: string) => client.booking.move({ slug, token, start: to }),
    onSuccess: () => refreshShown().then(() => goTo(`${back}?moved`, { replace: true })),
    onError(error) {
      if (!toFailure(error).is('SLOT_UNAVAILABLE', 'START_IN_PAST')) return;
      setLostStart(start);
      setStart(undefined);
    },
  });

  return (
    <Loaded query={query}>
      {(visit) => {
        const location = company.locations.find(({ id }) => id === visit.locationId);
        const what = visit.items
          .map((item) => `${item.serviceName} · ${item.employeeName}`)
          .join(', ');
        if (start)
          return (
            <Step title={t('move.confirmTitle')} chosen={what} onBack={() => setStart(undefined)}>
              <Summary
                rows={[
                  [t('move.from'), <s key="from">{format.wall(visit.start, 'longDateTime')}</s>],
                  [t('move.to'), format.wall(start, 'longDateTime')],
                ]}
              />
              <Problem error={move.error} />
              <Button size="lg" loading={move.isPending} onClick={() => move.mutate(start)}>
                {t('move.confirm')}
              </Button>
            </Step>
          );
        return (
          <Step
            title={t('move.title')}
            chosen={`${what} · ${format.wall(visit.start, 'dateTime')}`}
            onBack={() => goTo(back)}
          >
            {location && visit.movable ? (
              <TimePicker
                source={{
                  ...location,
                  key: token,
                  load: (from, to) => client.booking.moves({ slug, token, from, to }),
                }}
                lastDate={visit.start.slice(0, 10)}
                lostStart={lostStart}
                onChoose={(chosen) => {
                  move.reset();
                  setLostStart(undefined);
                  setStart(chosen);
                }}
              />
            ) : (
              <p className={classes.hint}>{t('visit.tooLate')}</p>
            )}
          </Step>
        );
      }}
    </Loaded>
  );
}

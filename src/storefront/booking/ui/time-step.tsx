import { Alert, Button } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { addDays } from '#core/time/dates.ts';
import { client } from '#kit/api/api.ts';
import { useFormat } from '#kit/language/use-format.ts';
import type { Choices } from '../rules/read-choices.ts';
import type { PublicLocation } from '../schemas.ts';
import { Problem } from './actions.tsx';
import { PageLink } from './page-link.tsx';
import { Summary } from './step.tsx';
import { TimePicker } from './time-picker.tsx';
import type { TimeSource } from './times.tsx';
import { goTo, useAddress, withChoices } from './use-address.ts';

type Props = {
  slug: string;
  location: PublicLocation;
  choices: Choices;
  lostStart?: string;
  onChosen: () => void;
};

/** One time, or one for each occasion, each on a later day than the last. */
export function TimeStep({ slug, location, choices, lostStart, onChosen }: Props): ReactNode {
  const { t } = useTranslation('booking');
  const format = useFormat();
  const { searchParams, search } = useAddress();
  const { items, person, starts, occasions } = choices;
  const wish = {
    slug,
    locationId: location.id,
    serviceIds: items.map(({ service }) => service.id).join(),
    employeeId: person?.id,
    period: searchParams.get('period')?.slice(0, 200),
  };
  const last = starts.at(-1);
  const source: TimeSource = {
    ...location,
    key: wish,
    today: last ? addDays(last.slice(0, 10), 1) : location.today,
    load: (from, to) => client.booking.slots({ ...wish, from, to }),
  };

  function choose(more: string[], isRecommended = false): void {
    onChosen();
    goTo(withChoices({ date: more.at(-1)?.slice(0, 10) ?? null }), { replace: true });
    goTo(
      withChoices({ time: [...starts, ...more].join(), recommended: isRecommended ? '1' : null }),
    );
  }
  const weekly = useMutation({
    mutationFn: (from: string) => followingWeeks(source, from, occasions - starts.length),
    onSuccess: (found) => {
      if (found.length > 0) choose(found);
    },
  });
  const isWeeklyStuck = weekly.data && (weekly.data.at(-1) ?? weekly.variables) === last;

  return (
    <>
      {last && (
        <>
          <Summary
            rows={starts.map((start, index) => [
              `${index + 1}.`,
              format.wall(start, 'longDateTime'),
            ])}
          />
          {isWeeklyStuck ? (
            <Alert color="yellow">{t('time.notWeekly')}</Alert>
          ) : (
            <Button
              size="md"
              variant="default"
              loading={weekly.isPending}
              onClick={() => weekly.mutate(last)}
            >
              {t('time.weekly')}
            </Button>
          )}
          <Problem error={weekly.error} />
        </>
      )}
      <TimePicker
        key={starts.length}
        source={source}
        lastDate={last ? addDays(last.slice(0, 10), 7) : searchParams.get('date')}
        lostStart={lostStart}
        onChoose={(start, isRecommended) => choose([start], isRecommended)}
      />
      {items.length === 1 && occasions === 1 && (
        <Button
          size="md"
          variant="subtle"
          component={PageLink}
          href={`/book/${slug}/waiting${search}`}
        >
          {t('time.wait')}
        </Button>
      )}
    </>
  );
}

/** The same wall-clock time in each following week, for as long as it is free. */
async function followingWeeks(source: TimeSource, from: string, count: number): Promise<string[]> {
  const found: string[] = [];
  while (found.length < count) {
    const date = addDays(from.slice(0, 10), 7 * (found.length + 1));
    const slot = (await source.load(date, date)).slots.find(
      ({ start }) => start.slice(11, 16) === from.slice(11, 16),
    );
    if (!slot) break;
    found.push(slot.start);
  }
  return found;
}

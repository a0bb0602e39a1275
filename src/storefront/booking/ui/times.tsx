import { Alert } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { groupBy } from '#core/collections.ts';
import { addDays } from '#core/time/dates.ts';
import { useFormat } from '#kit/language/use-format.ts';
import type { Slots } from '../schemas.ts';
import classes from './booking.module.css';

export type Choose = (start: string, isRecommended: boolean) => void;

/** Where a picker's times come from. `key` tells one source from another in the cache. */
export type TimeSource = {
  key: unknown;
  load: (from: string, to: string) => Promise<Slots>;
  today: string;
  lastBookableDate: string;
  city: string;
};

const nearestShown = 4;
const nearDays = 7;

/** One day's times: the recommended ones first, and the others by the part of the day. */
export function DayTimes({
  starts,
  recommended,
  onChoose,
}: {
  starts: string[];
  recommended: string[];
  onChoose: Choose;
}): ReactNode {
  const { t } = useTranslation('booking');
  const isFirst = (start: string): boolean => recommended.includes(start);
  const groups = groupBy(
    [...starts.filter(isFirst), ...starts.filter((start) => !isFirst(start))],
    (start) => (isFirst(start) ? 'recommended' : partOfDay(start)),
  );
  return Array.from(groups, ([name, members]) => (
    <Times
      key={name}
      title={t(`time.${name}`)}
      starts={members}
      isFirst={name === 'recommended'}
      onChoose={(start) => onChoose(start, isFirst(start))}
    />
  ));
}

/** For a time that went while it was being booked. */
export function NearestTimes({
  source,
  lostStart,
  onChoose,
}: {
  source: TimeSource;
  lostStart: string;
  onChoose: Choose;
}): ReactNode {
  const { t } = useTranslation('booking');
  const date = lostStart.slice(0, 10);
  const { data } = useQuery({
    queryKey: ['nearest-times', source.key, date],
    queryFn: () => source.load(addDays(date, -nearDays), addDays(date, nearDays)),
    gcTime: 0,
  });
  const distance = (start: string): number => Math.abs(Date.parse(start) - Date.parse(lostStart));
  const free = (data?.slots ?? [])
    .map(({ start }) => start)
    .filter((start) => start >= source.today);
  const nearest = free
    .toSorted((first, second) => distance(first) - distance(second))
    .slice(0, nearestShown);
  return (
    <>
      <Alert color="yellow">{t('time.gone')}</Alert>
      {nearest.length > 0 && (
        <Times
          isFirst
          isDated
          title={t('time.nearest')}
          starts={free.filter((start) => nearest.includes(start))}
          onChoose={(start) => onChoose(start, data?.recommended.includes(start) === true)}
        />
      )}
    </>
  );
}

type TimesProps = {
  title: string;
  starts: string[];
  isFirst: boolean;
  isDated?: true;
  onChoose: (start: string) => void;
};

function Times({ title, starts, isFirst, isDated, onChoose }: TimesProps): ReactNode {
  const format = useFormat();
  return (
    <fieldset className={classes.times} data-first={isFirst || undefined} data-dated={isDated}>
      <legend>{title}</legend>
      {starts.map((start) => (
        <button key={start} type="button" className={classes.time} onClick={() => onChoose(start)}>
          {isDated && `${format.wall(start, 'shortDate')} · `}
          {format.wall(start, 'time')}
        </button>
      ))}
    </fieldset>
  );
}

function partOfDay(start: string): 'morning' | 'afternoon' | 'evening' {
  const hour = Number(start.slice(11, 13));
  if (hour < 12) return 'morning';
  return hour < 17 ? 'afternoon' : 'evening';
}

import { IconChevronLeft, IconChevronRight } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { groupBy } from '#core/collections.ts';
import { addDays, datesBetween } from '#core/time/dates.ts';
import { useFormat } from '#kit/language/use-format.ts';
import { Loaded } from '#kit/page/loaded.tsx';
import { type Choose, DayTimes, NearestTimes, type TimeSource } from './times.tsx';
import classes from './booking.module.css';

type Props = {
  source: TimeSource;
  /** The day that was open before, to come back to. */
  lastDate: string | null;
  /** A time that was refused, whose neighbours are then offered first. */
  lostStart?: string;
  onChoose: Choose;
};

const daysShown = 7;
const searchSteps = [daysShown, 60, 60, 60, 60, 60, 60];

/** Opens on the first day that has a free time. */
export function TimePicker({ source, lastDate, lostStart, onChoose }: Props): ReactNode {
  const { t } = useTranslation('booking');
  const firstFree = useQuery({
    queryKey: ['first-free-date', source.key, source.today],
    queryFn: () => findFirstFreeDate(source),
    gcTime: 0,
  });
  const wanted = lostStart?.slice(0, 10) ?? lastDate;
  return (
    <>
      {lostStart && <NearestTimes source={source} lostStart={lostStart} onChoose={onChoose} />}
      <Loaded query={firstFree}>
        {(first) => {
          if (first === null) return <p className={classes.hint}>{t('time.noneAtAll')}</p>;
          const comesBack =
            wanted !== null &&
            wanted > first &&
            wanted <= source.lastBookableDate &&
            /^\d{4}-\d\d-\d\d$/.test(wanted) &&
            Date.parse(wanted) > 0;
          return <Week source={source} openOn={comesBack ? wanted : first} onChoose={onChoose} />;
        }}
      </Loaded>
    </>
  );
}

async function findFirstFreeDate({
  load,
  today,
  lastBookableDate,
}: TimeSource): Promise<string | null> {
  let from = today;
  for (const days of searchSteps) {
    if (from > lastBookableDate) break;
    const [first] = (await load(from, addDays(from, days - 1))).slots;
    if (first) return first.start.slice(0, 10);
    from = addDays(from, days);
  }
  return null;
}

function Week({
  source,
  openOn,
  onChoose,
}: Pick<Props, 'source' | 'onChoose'> & { openOn: string }): ReactNode {
  const { t } = useTranslation('booking');
  const format = useFormat();
  const [from, setFrom] = useState(
    openOn < addDays(source.today, daysShown) ? source.today : openOn,
  );
  const [wanted, setWanted] = useState(openOn);
  const to = addDays(from, daysShown - 1);
  const query = useQuery({
    queryKey: ['times', source.key, from],
    queryFn: () => source.load(from, to),
    gcTime: 0,
    refetchInterval: 60_000,
  });
  const byDate = groupBy(query.data?.slots.map(({ start }) => start) ?? [], (start) =>
    start.slice(0, 10),
  );
  const date = byDate.has(wanted) ? wanted : [...byDate.keys()][0];
  const earlier = addDays(from, -daysShown);

  return (
    <>
      <div className={classes.month}>
        <strong>{format.wallRange(from, to, 'month')}</strong>
        <button
          type="button"
          className={classes.round}
          aria-label={t('time.earlier')}
          disabled={from <= source.today}
          onClick={() => setFrom(earlier < source.today ? source.today : earlier)}
        >
          <IconChevronLeft size={20} />
        </button>
        <button
          type="button"
          className={classes.round}
          aria-label={t('time.later')}
          disabled={to >= source.lastBookableDate}
          onClick={() => setFrom(addDays(to, 1))}
        >
          <IconChevronRight size={20} />
        </button>
      </div>
      <div className={classes.days}>
        {datesBetween(from, to).map((day) => (
          <button
            key={day}
            type="button"
            className={classes.day}
            title={format.wall(day, 'longDate')}
            aria-pressed={day === date}
            disabled={!byDate.has(day)}
            onClick={() => setWanted(day)}
          >
            <small>{format.wall(day, 'shortWeekday')}</small>{' '}
            <strong>{Number(day.slice(8))}</strong>
          </button>
        ))}
      </div>
      <Loaded query={query}>
        {({ recommended }) =>
          date === undefined ? (
            <p className={classes.hint}>{t('time.noneThisDay')}</p>
          ) : (
            <DayTimes
              starts={byDate.get(date) ?? []}
              recommended={recommended}
              onChoose={onChoose}
            />
          )
        }
      </Loaded>
      <p className={classes.hint}>{t('time.zone', { city: source.city })}</p>
    </>
  );
}

import { IconChevronLeft, IconChevronRight } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { groupBy } from '#core/collections.ts';
import { addDays, datesBetween } from '#core/time/dates.ts';
import { api, client } from '#kit/api/api.ts';
import { useFormat } from '#kit/language/use-format.ts';
import { Loaded } from '#kit/page/loaded.tsx';
import type { PublicCompany } from '../schemas.ts';
import classes from './booking.module.css';

type Props = {
  slug: string;
  location: PublicCompany['locations'][number];
  serviceId: string;
  employeeId: string | undefined;
  /** The day that was open before, to come back to. */
  lastDate: string | null;
  onChoose: (start: string) => void;
};
type Wish = { slug: string; locationId: string; serviceIds: string; employeeId?: string };

const daysShown = 7;
const searchSteps = [daysShown, 60, 60, 60, 60, 60, 60];

/** Opens on the first day that has a free time. */
export function TimePicker({
  slug,
  location,
  serviceId,
  employeeId,
  lastDate,
  onChoose,
}: Props): ReactNode {
  const { t } = useTranslation('booking');
  const wish = { slug, locationId: location.id, serviceIds: serviceId, employeeId };
  const firstFree = useQuery({
    queryKey: ['first-free-date', wish, location],
    queryFn: () => findFirstFreeDate(wish, location),
  });
  return (
    <Loaded query={firstFree}>
      {(first) => {
        if (first === null) return <p className={classes.hint}>{t('time.noneAtAll')}</p>;
        const comesBack =
          lastDate !== null &&
          lastDate > first &&
          lastDate <= location.lastBookableDate &&
          /^\d{4}-\d\d-\d\d$/.test(lastDate) &&
          Date.parse(lastDate) > 0;
        return (
          <Week
            wish={wish}
            location={location}
            openOn={comesBack ? lastDate : first}
            onChoose={onChoose}
          />
        );
      }}
    </Loaded>
  );
}

async function findFirstFreeDate(
  wish: Wish,
  { today, lastBookableDate }: Props['location'],
): Promise<string | null> {
  let from = today;
  for (const days of searchSteps) {
    if (from > lastBookableDate) break;
    const [first] = (await client.booking.slots({ ...wish, from, to: addDays(from, days - 1) }))
      .slots;
    if (first) return first.start.slice(0, 10);
    from = addDays(from, days);
  }
  return null;
}

function Week({
  wish,
  location,
  openOn,
  onChoose,
}: Pick<Props, 'location' | 'onChoose'> & { wish: Wish; openOn: string }): ReactNode {
  const { t } = useTranslation('booking');
  const format = useFormat();
  const [from, setFrom] = useState(
    openOn < addDays(location.today, daysShown) ? location.today : openOn,
  );
  const [wanted, setWanted] = useState(openOn);
  const to = addDays(from, daysShown - 1);
  const query = useQuery(
    api.booking.slots.queryOptions({
      input: { ...wish, from, to },
      gcTime: 0,
      refetchInterval: 60_000,
    }),
  );
  const byDate = groupBy(query.data?.slots ?? [], ({ start }) => start.slice(0, 10));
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
          disabled={from <= location.today}
          onClick={() => setFrom(earlier < location.today ? location.today : earlier)}
        >
          <IconChevronLeft size={20} />
        </button>
        <button
          type="button"
          className={classes.round}
          aria-label={t('time.later')}
          disabled={to >= location.lastBookableDate}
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
        {() =>
          date === undefined ? (
            <p className={classes.hint}>{t('time.noneThisDay')}</p>
          ) : (
            Array.from(
              groupBy(byDate.get(date) ?? [], ({ start }) => partOfDay(start)),
              ([part, slots]) => (
                <fieldset key={part} className={classes.times}>
                  <legend>{t(`time.${part}`)}</legend>
                  {slots.map(({ start }) => (
                    <button
                      key={start}
                      type="button"
                      className={classes.time}
                      onClick={() => onChoose(start)}
                    >
                      {format.wall(start, 'time')}
                    </button>
                  ))}
                </fieldset>
              ),
            )
          )
        }
      </Loaded>
      <p className={classes.hint}>{t('time.zone', { city: location.city })}</p>
    </>
  );
}

function partOfDay(start: string): 'morning' | 'afternoon' | 'evening' {
  const hour = Number(start.slice(11, 13));
  if (hour < 12) return 'morning';
  return hour < 17 ? 'afternoon' : 'evening';
}

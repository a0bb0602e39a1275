import { Alert } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { addDays, weekdayOf, weekStart } from '#core/time/dates.ts';
import { firstWeekday } from '#core/time/format.ts';
import { client } from '#kit/api/api.ts';
import { useFormat } from '#kit/language/use-format.ts';
import { readChoices } from '#storefront/booking/rules/read-choices.ts';
import { DetailsForm } from '#storefront/booking/ui/details-form.tsx';
import { Step } from '#storefront/booking/ui/step.tsx';
import { goTo, pathOf, useAddress } from '#storefront/booking/ui/use-address.ts';
import type { ViewProps } from '#storefront/booking/ui/view.ts';
import { dayParts, type DayPart, weeklyTimes } from '../rules/weekly-times.ts';
import classes from '#storefront/booking/ui/booking.module.css';
import parts from '#storefront/booking/ui/parts.module.css';

const weekChoices = [1, 2, 4, 12];

/** For the service and the person that the address names. */
export function JoinPage({ slug, company }: ViewProps): ReactNode {
  const { t } = useTranslation('waiting');
  const format = useFormat();
  const { searchParams, search } = useAddress();
  const [weekdays, setWeekdays] = useState<number[]>([]);
  const [times, setTimes] = useState<DayPart[]>([]);
  const [weeks, setWeeks] = useState(4);
  const { location, items, person } = readChoices(company, searchParams);
  const service = items[0]?.service;
  if (!location || !service) return <Alert color="yellow">{t('chooseFirst')}</Alert>;

  const firstDay = weekStart(location.today, firstWeekday(format.language));
  const week = [0, 1, 2, 3, 4, 5, 6].map((days) => addDays(firstDay, days));
  const wish = {
    slug,
    locationId: location.id,
    serviceId: service.id,
    employeeId: person?.id,
    times: weeklyTimes(weekdays, times),
    toDate: addDays(location.today, 7 * weeks),
  };
  return (
    <Step
      title={t('join.title')}
      chosen={[service.name, person?.name].filter(Boolean).join(' · ')}
      onBack={() => goTo(`/book/${slug}${search}`)}
    >
      <p className={classes.hint}>{t('join.hint')}</p>
      <fieldset className={parts.chips}>
        <legend>{t('join.days')}</legend>
        {week.map((date) => (
          <button
            key={date}
            type="button"
            title={format.wall(date, 'weekday')}
            aria-pressed={weekdays.includes(weekdayOf(date))}
            onClick={() => setWeekdays(toggled(weekdays, weekdayOf(date)))}
          >
            {format.wall(date, 'shortWeekday')}
          </button>
        ))}
      </fieldset>
      <fieldset className={parts.chips}>
        <legend>{t('join.times')}</legend>
        {dayParts.map((part) => (
          <button
            key={part}
            type="button"
            aria-pressed={times.includes(part)}
            onClick={() => setTimes(toggled(times, part))}
          >
            {t(`join.${part}`)}
          </button>
        ))}
      </fieldset>
      <fieldset className={parts.chips}>
        <legend>{t('join.howLong')}</legend>
        {weekChoices.map((count) => (
          <button
            key={count}
            type="button"
            aria-pressed={count === weeks}
            onClick={() => setWeeks(count)}
          >
            {t('join.weeks', { count })}
          </button>
        ))}
      </fieldset>
      <DetailsForm
        slug={slug}
        company={company}
        needsAccount={location.access === 'registeredOnly'}
        withNotes
        submitLabel={t('join.submit')}
        send={async (details, context) => {
          const { manageUrl } = await client.waiting.join({ ...wish, ...details }, { context });
          goTo(pathOf(manageUrl), { replace: true });
        }}
      />
    </Step>
  );
}

function toggled<Value>(values: Value[], value: Value): Value[] {
  return values.includes(value) ? values.filter((other) => other !== value) : [...values, value];
}

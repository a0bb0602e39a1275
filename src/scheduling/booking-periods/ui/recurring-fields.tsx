import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { groupBy } from '#core/collections.ts';
import type { Recurring } from '#core/time/recurring.ts';
import { DateField } from '#kit/form/date-field.tsx';
import { FieldPair } from '#kit/form/layout.tsx';
import type { FormControls } from '#kit/form/use-schema-form.ts';
import { WeeklyHoursEditor } from '#kit/form/weekly-hours-editor.tsx';
import { useFormat } from '#kit/language/use-format.ts';

/** The `times`, `fromDate` and `toDate` of a form. */
export function RecurringFields({
  form,
}: {
  form: FormControls & { values: Recurring };
}): ReactNode {
  const { t } = useTranslation('booking-periods', { keyPrefix: 'recurring' });
  return (
    <>
      <WeeklyHoursEditor
        form={form}
        path="times"
        value={form.values.times}
        fresh={{ weekday: 1, start: '09:00', end: '17:00' }}
        offLabel={t(form.values.times.length === 0 ? 'allDay' : 'leftOut')}
      />
      <FieldPair>
        {(['fromDate', 'toDate'] as const).map((path) => (
          <DateField
            key={path}
            clearable
            label={t(path)}
            placeholder={t('noLimit')}
            {...form.field(path)}
          />
        ))}
      </FieldPair>
    </>
  );
}

/** Puts them into one line, with the days that share their times together. */
export function useRecurringText(): (recurring: Recurring) => string {
  const { t } = useTranslation('booking-periods', { keyPrefix: 'recurring' });
  const format = useFormat();
  const clock = (time: string): string => format.wall(`2024-01-01T${time}`, 'time');
  return ({ times, fromDate, toDate }) => {
    const days = groupBy(
      times.toSorted((first, second) => first.weekday - second.weekday),
      ({ start, end }) => `${clock(start)}–${clock(end)}`,
    );
    const weekly = Array.from(days, ([hours, periods]) => {
      // 2024 began on a Monday.
      const names = periods.map(({ weekday }) =>
        format.wall(`2024-01-0${weekday}`, 'shortWeekday'),
      );
      return `${names.join(', ')} ${hours}`;
    });
    return [
      weekly.join('; ') || t('anyTime'),
      fromDate && t('from', { date: format.wall(fromDate, 'date') }),
      toDate && t('until', { date: format.wall(toDate, 'date') }),
    ]
      .filter(Boolean)
      .join(' · ');
  };
}

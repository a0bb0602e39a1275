import '@mantine/dates/styles.layer.css';
import 'dayjs/locale/de';
import 'dayjs/locale/es';
import 'dayjs/locale/fr';
import 'dayjs/locale/hu';
import 'dayjs/locale/it';
import 'dayjs/locale/ro';
import 'dayjs/locale/sk';
import { DatePickerInput, type DatePickerInputProps } from '@mantine/dates';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { firstWeekday } from '#core/time/format.ts';
import { useFormat } from '#kit/language/use-format.ts';

type CalendarWords = Pick<
  DatePickerInputProps,
  | 'firstDayOfWeek'
  | 'weekendDays'
  | 'monthLabelFormat'
  | 'weekdayFormat'
  | 'getDayAriaLabel'
  | 'ariaLabels'
  | 'locale'
>;

/** The words of any Mantine date picker, in the language on screen. */
export function useCalendarWords(): CalendarWords {
  const { t } = useTranslation();
  const format = useFormat();
  const [previous, next, level] = [t('list.previous'), t('list.next'), t('form.widerView')];
  return {
    locale: format.language.slice(0, 2),
    firstDayOfWeek: firstWeekday(format.language) === 7 ? 0 : 1,
    weekendDays: [],
    monthLabelFormat: (date) => format.wall(date.slice(0, 10), 'month'),
    weekdayFormat: (date) => format.wall(date.slice(0, 10), 'shortWeekday'),
    getDayAriaLabel: (date) => format.wall(date.slice(0, 10), 'longDate'),
    ariaLabels: {
      previousMonth: previous,
      previousYear: previous,
      previousDecade: previous,
      nextMonth: next,
      nextYear: next,
      nextDecade: next,
      monthLevelControl: level,
      yearLevelControl: level,
    },
  };
}

/** Its value is `YYYY-MM-DD`. */
export function DateField({ value, ...props }: DatePickerInputProps): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  return (
    <DatePickerInput
      {...useCalendarWords()}
      {...props}
      // A name of its own would hide the date from a screen reader.
      aria-label={
        props['aria-label'] &&
        [
          ...new Set([
            props['aria-label'],
            value ? format.wall(String(value).slice(0, 10), 'date') : props.placeholder,
          ]),
        ]
          .filter(Boolean)
          .join(': ')
      }
      value={value || null}
      valueFormatter={({ date }) =>
        typeof date === 'string' ? format.wall(date.slice(0, 10), 'date') : ''
      }
      clearButtonProps={{ 'aria-label': t('form.clear') }}
    />
  );
}

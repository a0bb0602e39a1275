import { MultiSelect } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { unique } from '#core/collections.ts';
import { mostReminders } from '#core/notifications.ts';
import { minutesPerDay } from '#core/time/dates.ts';
import { useFormat } from '#kit/language/use-format.ts';

type Props = {
  value: number[];
  error?: string;
  description?: string;
  onChange: (minutes: number[]) => void;
};

const usual = [
  15,
  30,
  ...[1, 2, 3, 4, 6, 12].map((hours) => hours * 60),
  ...[1, 2, 3, 5, 7, 14].map((days) => days * minutesPerDay),
];

export function RemindersField({ value, onChange, ...props }: Props): ReactNode {
  const { t } = useTranslation('notifications');
  const { language, duration } = useFormat();
  const words = (minutes: number): string =>
    minutes % minutesPerDay === 0
      ? (minutes / minutesPerDay).toLocaleString(language, {
          style: 'unit',
          unit: 'day',
          unitDisplay: 'long',
        })
      : duration(minutes);
  return (
    <MultiSelect
      {...props}
      label={t('reminders.before')}
      placeholder={value.length === 0 ? t('reminders.none') : undefined}
      maxValues={mostReminders}
      data={unique([...usual, ...value])
        .toSorted((first, second) => first - second)
        .map((minutes) => ({ value: String(minutes), label: words(minutes) }))}
      value={value.map(String)}
      onChange={(chosen) =>
        onChange(chosen.map(Number).toSorted((first, second) => second - first))
      }
    />
  );
}

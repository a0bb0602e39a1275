import { ActionIcon, Group, Input, Select, Stack } from '@mantine/core';
import { IconX } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { minuteOfDay, minutesPerDay, wallTimeOf } from '#core/time/dates.ts';
import type { Period } from '#core/time/hours.ts';
import { WallTimeInput } from './typed-inputs.tsx';

export type PlacedPeriod = Period & { locationId?: string };
/** With more than one, each period gets a picker. */
export type Places = ReadonlyArray<{ id: string; name: string }>;

type Props<Item> = {
  /** Names the day for screen readers. */
  day: string;
  periods: readonly Item[];
  places?: Places;
  onChange: (periods: Item[]) => void;
  errorOf: (index: number) => string | undefined;
};

/** The periods of one day. */
export function PeriodRows<Item extends PlacedPeriod>({
  day,
  periods,
  places = [],
  onChange,
  errorOf,
}: Props<Item>): ReactNode {
  const { t } = useTranslation();
  return periods.map((period, index) => {
    const change = (changes: Partial<PlacedPeriod>): void =>
      onChange(periods.with(index, { ...period, ...changes }));
    const error = errorOf(index);
    return (
      <Stack key={index} gap={4}>
        <Group gap={6}>
          <WallTimeInput
            w={104}
            aria-label={t('hours.start', { day })}
            error={Boolean(error)}
            value={period.start}
            onChange={(start) => change({ start })}
          />
          <span aria-hidden>–</span>
          <WallTimeInput
            isEnd
            w={104}
            aria-label={t('hours.end', { day })}
            error={Boolean(error)}
            value={period.end}
            onChange={(end) => change({ end })}
          />
          {places.length > 1 && (
            <Select
              flex="1 1 110px"
              aria-label={t('hours.place', { day })}
              data={places.map(({ id, name }) => ({ value: id, label: name }))}
              value={period.locationId}
              onChange={(locationId) => locationId && change({ locationId })}
            />
          )}
          {periods.length > 1 && (
            <ActionIcon
              aria-label={t('hours.removePeriod', { day })}
              onClick={() => onChange(periods.toSpliced(index, 1))}
            >
              <IconX size={16} />
            </ActionIcon>
          )}
        </Group>
        {error && <Input.Error>{error}</Input.Error>}
      </Stack>
    );
  });
}

/** Adds a period an hour after the last. */
export function withNextPeriod<Item extends Period>(periods: readonly Item[], fresh: Item): Item[] {
  const last = periods.at(-1);
  if (!last) return [fresh];
  const start = Math.min((minuteOfDay(last.end) || 0) + 60, minutesPerDay - 60);
  return [
    ...periods,
    { ...last, start: wallTimeOf(start), end: wallTimeOf(Math.min(start + 120, minutesPerDay)) },
  ];
}

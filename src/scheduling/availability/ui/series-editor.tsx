import { ActionIcon, Badge, Group, Loader, Select, SimpleGrid, Stack, Text } from '@mantine/core';
import { IconX } from '@tabler/icons-react';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { epochMinute } from '#core/time/dates.ts';
import { toFailure } from '#kit/api/failure.ts';
import { DateField } from '#kit/form/date-field.tsx';
import { QuantityInput, WallTimeInput } from '#kit/form/typed-inputs.tsx';
import type { FormControls } from '#kit/form/use-schema-form.ts';
import { useFormat } from '#kit/language/use-format.ts';
import { useIsPhone } from '#kit/theme/use-is-phone.ts';
import { repeatStarts } from '../rules/repeat.ts';
import { mostOccasions, type Repeat, repeatSchema, type SeriesPreview } from '../schemas.ts';
import { instantAt } from './slot.ts';

type Edit = { date: string; time: string } | 'skipped';

/** A rule, with the dates that were moved or skipped, by the start that the rule gave them. */
export type SeriesValue = Omit<Repeat, 'unit'> & {
  unit: Repeat['unit'] | 'none';
  edits: Record<string, Edit>;
};
export const noSeries: SeriesValue = { unit: 'none', every: 1, count: 4, edits: {} };

/** For a form's `series`. A rule that gives no dates must not pass for a single date. */
export const seriesFormSchema = repeatSchema.pick({ every: true, count: true });

export type SeriesDate = { planned: string; date: string; time: string; start: string | undefined };

/** Nothing for a single date. With `fixedCount`, a skipped date is made up for at the end. */
export function seriesDates(
  value: SeriesValue,
  timeZone: string,
  first: string | undefined,
  fixedCount?: number,
): SeriesDate[] {
  const unit = value.unit === 'none' && fixedCount ? 'week' : value.unit;
  const repeat = repeatSchema.safeParse({
    ...value,
    unit,
    count: fixedCount ? mostOccasions : value.count,
  }).data;
  if (!repeat || !first) return [];
  return repeatStarts(timeZone, first, repeat)
    .flatMap((planned) => {
      const edit = value.edits[planned] ?? {
        date: planned.slice(0, 10),
        time: planned.slice(11, 16),
      };
      return edit === 'skipped'
        ? []
        : [{ planned, ...edit, start: instantAt(timeZone, edit.date, edit.time) }];
    })
    .slice(0, fixedCount);
}

type Props = {
  form: FormControls & { values: { series: SeriesValue } };
  dates: SeriesDate[];
  fixedCount?: number;
  preview: UseQueryResult<SeriesPreview>;
};

export function SeriesEditor({ form, dates, fixedCount, preview }: Props): ReactNode {
  const { t } = useTranslation('availability');
  const format = useFormat();
  const isPhone = useIsPhone();
  const value = form.values.series;
  const units = [...(fixedCount ? [] : (['none'] as const)), 'day', 'week', 'month'] as const;
  const unit = value.unit === 'none' && fixedCount ? 'week' : value.unit;
  const edit = ({ planned }: SeriesDate, change: Edit): void =>
    form.set('series', { ...value, edits: { ...value.edits, [planned]: change } });

  function verdict({ start }: SeriesDate): ReactNode {
    const answers =
      preview.data?.data.filter(
        (answer) => start && epochMinute(answer.start) === epochMinute(start),
      ) ?? [];
    const problem = answers.find((answer) => answer.problem)?.problem;
    if (answers.length === 0) return preview.isFetching && <Loader size="xs" />;
    return (
      <Badge color={problem ? 'red' : 'green'}>
        {t(problem ? `problem.${problem}` : 'series.free')}
      </Badge>
    );
  }

  return (
    <Stack gap="xs">
      <SimpleGrid cols={isPhone || unit === 'none' ? 2 : 3} spacing="xs">
        <Select
          label={t('series.repeat')}
          style={{ gridColumn: isPhone ? 'span 2' : undefined }}
          value={unit}
          data={units.map((name) => ({ value: name, label: t(`series.${name}`) }))}
          onChange={(chosen) =>
            form.set('series', chosen === 'none' ? noSeries : { ...value, unit: chosen })
          }
        />
        {unit !== 'none' && (
          <>
            <QuantityInput
              label={t('series.every')}
              unit={t(`series.units.${unit}`)}
              min={1}
              max={12}
              {...form.field('series.every')}
            />
            <QuantityInput
              label={t('series.count')}
              unit="×"
              min={2}
              max={mostOccasions}
              disabled={fixedCount !== undefined}
              {...form.field('series.count')}
              value={fixedCount ?? value.count}
            />
          </>
        )}
      </SimpleGrid>
      {dates.length > 0 && (
        <Text size="sm" c="dimmed">
          {preview.error ? toFailure(preview.error).message : t('series.hint')}
        </Text>
      )}
      {dates.map((entry, index) => {
        const day = format.wall(entry.planned, 'date');
        return (
          <Stack key={entry.planned} role="group" aria-label={day} gap={4}>
            <Group gap={6}>
              <DateField
                size="xs"
                w={{ base: 148, sm: 124 }}
                aria-label={t('series.date', { number: index + 1 })}
                value={entry.date}
                onChange={(date) => date && edit(entry, { date, time: entry.time })}
              />
              <WallTimeInput
                size="xs"
                w={{ base: 108, sm: 96 }}
                aria-label={t('series.time', { number: index + 1 })}
                error={!entry.start}
                value={entry.time}
                onChange={(time) => edit(entry, { date: entry.date, time })}
              />
              {!isPhone && verdict(entry)}
              {dates.length > 1 && (
                <ActionIcon
                  ml="auto"
                  aria-label={t('series.skip', { day })}
                  onClick={() => edit(entry, 'skipped')}
                >
                  <IconX size={16} />
                </ActionIcon>
              )}
            </Group>
            {isPhone && verdict(entry)}
          </Stack>
        );
      })}
    </Stack>
  );
}

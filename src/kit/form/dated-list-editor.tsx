import { ActionIcon, Button, Group, Stack, Text } from '@mantine/core';
import { IconPlus, IconTrash } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { addDays } from '#core/time/dates.ts';
import { useFormat } from '#kit/language/use-format.ts';
import { DateField } from './date-field.tsx';
import { PeriodRows, type PlacedPeriod, type Places, withNextPeriod } from './period-rows.tsx';
import type { FormControls } from './use-schema-form.ts';
import classes from './hours.module.css';

type Props<Entry> = {
  form: FormControls;
  path: string;
  value: readonly Entry[];
  today: string;
  /** The buttons under the list, each with the entry that it adds. */
  additions: Array<{ label: string; entry: Omit<Entry, 'date'> }>;
  children: (entry: Entry, path: string, day: string) => ReactNode;
};

/** A list with one entry for each date, from today on. */
export function DatedListEditor<Entry extends { date: string }>({
  form,
  path,
  value,
  today,
  additions,
  children,
}: Props<Entry>): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const nextDate = addDays(value.at(-1)?.date ?? today, 1);
  return (
    <div>
      {value.map((entry, index) => {
        const day = format.wall(entry.date, 'date');
        return (
          <div key={index} className={classes.day} data-dated>
            <DateField
              aria-label={t('hours.date', { day })}
              minDate={today}
              {...form.field(`${path}.${index}.date`)}
            />
            <Stack gap={6} className={classes.periods}>
              {children(entry, `${path}.${index}`, day)}
            </Stack>
            <ActionIcon
              className={classes.actions}
              aria-label={t('hours.removeDate', { day })}
              onClick={() => form.set(path, value.toSpliced(index, 1))}
            >
              <IconTrash size={16} />
            </ActionIcon>
          </div>
        );
      })}
      <Group gap="xs" mt={value.length > 0 ? 'xs' : 0}>
        {additions.map(({ label, entry }) => (
          <Button
            key={label}
            variant="default"
            size="xs"
            leftSection={<IconPlus size={14} />}
            onClick={() => form.set(path, [...value, { ...entry, date: nextDate }])}
          >
            {label}
          </Button>
        ))}
      </Group>
    </div>
  );
}

type DayProps<Item> = {
  form: FormControls;
  path: string;
  day: string;
  periods: readonly Item[];
  places?: Places;
};

/** The content of an entry that has `periods`. None is a day off. */
export function DayPeriods<Item extends PlacedPeriod>({
  form,
  path,
  day,
  periods,
  places,
}: DayProps<Item>): ReactNode {
  const { t } = useTranslation();
  const [first] = periods;
  if (!first)
    return (
      <Text size="sm" c="dimmed" lh="36px">
        {t('hours.dayOff')}
      </Text>
    );
  return (
    <>
      <PeriodRows
        day={day}
        periods={periods}
        places={places}
        onChange={(next) => form.set(`${path}.periods`, next)}
        errorOf={(index) => form.errorAt(`${path}.periods.${index}`)}
      />
      <Button
        variant="subtle"
        size="compact-xs"
        mr="auto"
        onClick={() => form.set(`${path}.periods`, withNextPeriod(periods, first))}
      >
        {t('hours.addPeriod', { day })}
      </Button>
    </>
  );
}

import { ActionIcon, Checkbox, Group, Input, Stack, Text, Tooltip } from '@mantine/core';
import { IconCopy, IconPlus } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { weekdayName } from '#core/time/format.ts';
import type { WeeklyPeriod } from '#core/time/hours.ts';
import { useFormat } from '#kit/language/use-format.ts';
import { PeriodRows, type Places, withNextPeriod } from './period-rows.tsx';
import type { FormControls } from './use-schema-form.ts';
import classes from './hours.module.css';

type Props<Item> = {
  form: FormControls;
  path: string;
  value: readonly Item[];
  /** What a day gets when it is switched on. */
  fresh: Item;
  offLabel: string;
  places?: Places;
};

const weekdays = [1, 2, 3, 4, 5, 6, 7];

export const officeHours: WeeklyPeriod[] = [1, 2, 3, 4, 5].map((weekday) => ({
  weekday,
  start: '09:00',
  end: '17:00',
}));

export function WeeklyHoursEditor<Item extends WeeklyPeriod>({
  form,
  path,
  value,
  fresh,
  offLabel,
  places,
}: Props<Item>): ReactNode {
  const { t } = useTranslation();
  const { language } = useFormat();
  const periodsOf = (weekday: number): Item[] =>
    value.filter((period) => period.weekday === weekday);

  function setDays(days: number[], periods: Item[]): void {
    form.set(
      path,
      weekdays.flatMap((weekday) =>
        days.includes(weekday)
          ? periods.map((period) => ({ ...period, weekday }))
          : periodsOf(weekday),
      ),
    );
  }

  return (
    <div>
      {weekdays.map((weekday) => {
        const day = weekdayName(weekday, language);
        const periods = periodsOf(weekday);
        const set = (next: Item[]): void => setDays([weekday], next);
        return (
          <div key={weekday} className={classes.day}>
            <Checkbox
              className={classes.name}
              label={day}
              checked={periods.length > 0}
              onChange={(event) => set(event.currentTarget.checked ? [fresh] : [])}
            />
            <Stack gap={6} className={classes.periods}>
              {periods.length === 0 && (
                <Text size="sm" c="dimmed" lh="36px" visibleFrom="sm">
                  {offLabel}
                </Text>
              )}
              <PeriodRows
                day={day}
                periods={periods}
                places={places}
                onChange={set}
                errorOf={(index) =>
                  form.errorAt(`${path}.${value.findIndex((period) => period === periods[index])}`)
                }
              />
            </Stack>
            {periods.length > 0 && (
              <Group gap={0} wrap="nowrap" className={classes.actions}>
                <Tooltip label={t('hours.addPeriod', { day })}>
                  <ActionIcon
                    aria-label={t('hours.addPeriod', { day })}
                    onClick={() => set(withNextPeriod(periods, fresh))}
                  >
                    <IconPlus size={16} />
                  </ActionIcon>
                </Tooltip>
                <Tooltip label={t('hours.copy', { day })}>
                  <ActionIcon
                    aria-label={t('hours.copy', { day })}
                    onClick={() =>
                      setDays(
                        value.map((period) => period.weekday),
                        periods,
                      )
                    }
                  >
                    <IconCopy size={16} />
                  </ActionIcon>
                </Tooltip>
              </Group>
            )}
          </div>
        );
      })}
      {value.length === 0 && form.errorAt(path) && (
        <Input.Error mt="xs">{form.errorAt(path)}</Input.Error>
      )}
    </div>
  );
}

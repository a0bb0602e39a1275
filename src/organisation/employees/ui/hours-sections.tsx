import { Button, Group, Paper, Stack, Switch, Text } from '@mantine/core';
import { IconPlus } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { addDays, weekStart } from '#core/time/dates.ts';
import { DateField } from '#kit/form/date-field.tsx';
import { DatedListEditor, DayPeriods } from '#kit/form/dated-list-editor.tsx';
import { FormSection } from '#kit/form/layout.tsx';
import type { FormControls, SchemaForm } from '#kit/form/use-schema-form.ts';
import { WeeklyHoursEditor } from '#kit/form/weekly-hours-editor.tsx';
import { useFormat } from '#kit/language/use-format.ts';
import { useToday } from '#kit/page/use-now.ts';
import type { LocationOption } from '#organisation/locations/schemas.ts';
import { useLocations } from '#organisation/locations/ui/current-location.tsx';
import { isAlternateWeek } from '../rules/hour-plans.ts';
import type { EmployeeFields, HourPlan } from '../schemas.ts';

const usualShift = { start: '09:00', end: '17:00' };

type Props = { form: SchemaForm<EmployeeFields>; base: LocationOption };

export function HoursSections({ form, base }: Props): ReactNode {
  const { t } = useTranslation('employees');
  const format = useFormat();
  const locations = useLocations();
  const today = useToday(base.timeZone);
  const { workingHours, alternateHours, upcomingHours, specialHours } = form.values;
  const current = { date: today, workingHours, alternateHours };
  const last = upcomingHours.at(-1) ?? current;
  const next = { ...last, date: addDays(weekStart(last.date || today, 1), 7) };

  return (
    <>
      <FormSection title={t('sections.workingHours')} hint={t('sections.workingHint')}>
        <PlanFields form={form} prefix="" plan={current} base={base} />
        {upcomingHours.map((plan, index) => (
          <Paper
            key={index}
            withBorder
            p="sm"
            role="group"
            aria-label={t('weeks.later', { day: format.wall(plan.date, 'date') })}
          >
            <Stack gap="sm">
              <Group justify="space-between" align="flex-end">
                <DateField
                  w={170}
                  label={t('fields.validFrom')}
                  minDate={addDays(today, 1)}
                  {...form.field(`upcomingHours.${index}.date`)}
                />
                <Button
                  variant="subtle"
                  color="red"
                  onClick={() => form.set('upcomingHours', upcomingHours.toSpliced(index, 1))}
                >
                  {t('weeks.remove')}
                </Button>
              </Group>
              <PlanFields form={form} prefix={`upcomingHours.${index}.`} plan={plan} base={base} />
            </Stack>
          </Paper>
        ))}
        <Button
          variant="default"
          size="xs"
          mr="auto"
          leftSection={<IconPlus size={14} />}
          onClick={() => form.set('upcomingHours', [...upcomingHours, next])}
        >
          {t('weeks.add')}
        </Button>
      </FormSection>
      <FormSection title={t('sections.specialHours')} hint={t('sections.specialHint')}>
        <DatedListEditor
          form={form}
          path="specialHours"
          value={specialHours}
          today={today}
          additions={[
            { label: t('addDayOff'), entry: { periods: [] } },
            {
              label: t('addSpecialHours'),
              entry: { periods: [{ ...usualShift, locationId: base.id }] },
            },
          ]}
        >
          {({ periods }, path, day) => (
            <DayPeriods form={form} path={path} day={day} periods={periods} places={locations} />
          )}
        </DatedListEditor>
      </FormSection>
    </>
  );
}

type PlanProps = { form: FormControls; prefix: string; plan: HourPlan; base: LocationOption };

function PlanFields({ form, prefix, plan, base }: PlanProps): ReactNode {
  const { t } = useTranslation('employees');
  const locations = useLocations();
  const opening = base.openingHours.map((period) => ({ ...period, locationId: base.id }));
  const editor = (field: 'workingHours' | 'alternateHours'): ReactNode =>
    plan[field] && (
      <WeeklyHoursEditor
        form={form}
        path={`${prefix}${field}`}
        value={plan[field]}
        fresh={{ ...usualShift, weekday: 1, locationId: base.id }}
        offLabel={t('notWorking')}
        places={locations}
      />
    );
  const firstWeek = (
    <>
      <Switch
        label={t('fields.followsLocation')}
        checked={plan.workingHours === null}
        onChange={({ currentTarget: { checked } }) =>
          form.set(`${prefix}workingHours`, checked ? null : opening)
        }
      />
      {editor('workingHours')}
    </>
  );
  return (
    <>
      <Switch
        label={t('fields.alternates')}
        checked={plan.alternateHours !== null}
        onChange={({ currentTarget: { checked } }) =>
          form.set(`${prefix}alternateHours`, checked ? (plan.workingHours ?? opening) : null)
        }
      />
      {plan.alternateHours ? (
        <>
          <Week name="a" from={plan.date}>
            {firstWeek}
          </Week>
          <Week name="b" from={plan.date}>
            {editor('alternateHours')}
          </Week>
        </>
      ) : (
        firstWeek
      )}
    </>
  );
}

type WeekProps = { name: 'a' | 'b'; from: string; children: ReactNode };

/** Headed with the dates of its first turn, so that nobody has to count weeks. */
function Week({ name, from, children }: WeekProps): ReactNode {
  const { t } = useTranslation('employees');
  const format = useFormat();
  const monday = addDays(weekStart(from, 1), isAlternateWeek(from) === (name === 'b') ? 0 : 7);
  const dates = format.wallRange(monday, addDays(monday, 6), 'shortDate');
  return (
    <Stack gap="xs" role="group" aria-label={t(`weeks.${name}`)}>
      <Group gap="xs">
        <Text size="sm" fw={600}>
          {t(`weeks.${name}`)}
        </Text>
        <Text size="sm" c="dimmed">
          {t('weeks.example', { dates })}
        </Text>
      </Group>
      {children}
    </Stack>
  );
}

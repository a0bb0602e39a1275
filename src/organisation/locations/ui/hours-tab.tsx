import { TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { DatedListEditor, DayPeriods } from '#kit/form/dated-list-editor.tsx';
import { FormSection } from '#kit/form/layout.tsx';
import type { SchemaForm } from '#kit/form/use-schema-form.ts';
import { WeeklyHoursEditor } from '#kit/form/weekly-hours-editor.tsx';
import { useToday } from '#kit/page/use-now.ts';
import type { LocationFields } from '../schemas.ts';

export function HoursTab({ form }: { form: SchemaForm<LocationFields> }): ReactNode {
  const { t } = useTranslation('locations');
  const { openingHours, specialHours, closingDays, timeZone } = form.values;
  const today = useToday(timeZone);
  return (
    <>
      <FormSection title={t('sections.openingHours')}>
        <WeeklyHoursEditor
          form={form}
          path="openingHours"
          value={openingHours}
          fresh={{ weekday: 1, start: '09:00', end: '17:00' }}
          offLabel={t('closed')}
        />
      </FormSection>
      <FormSection title={t('sections.specialHours')} hint={t('sections.specialHint')}>
        <DatedListEditor
          form={form}
          path="specialHours"
          value={specialHours}
          today={today}
          additions={[
            { label: t('addSpecialHours'), entry: { periods: [{ start: '09:00', end: '13:00' }] } },
          ]}
        >
          {({ periods }, path, day) => (
            <DayPeriods form={form} path={path} day={day} periods={periods} />
          )}
        </DatedListEditor>
      </FormSection>
      <FormSection title={t('sections.closingDays')}>
        <DatedListEditor
          form={form}
          path="closingDays"
          value={closingDays}
          today={today}
          additions={[{ label: t('addClosingDay'), entry: { reason: null } }]}
        >
          {(_entry, path) => (
            <TextInput
              aria-label={t('fields.reason')}
              placeholder={t('fields.reason')}
              {...form.field(`${path}.reason`)}
            />
          )}
        </DatedListEditor>
      </FormSection>
    </>
  );
}

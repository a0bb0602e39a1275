import { Select, Switch } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { FormPart } from '#catalogue/services/ui/form-part.ts';
import { minutesPerDay } from '#core/time/dates.ts';
import { api } from '#kit/api/api.ts';
import { Fold } from '#kit/form/fold.tsx';
import { optionalField } from '#kit/form/optional-field.ts';
import { RemindersField } from './reminders-field.tsx';

const aboutVisits = ['created', 'updating', 'cancelled', 'completed', 'deleted', 'today'];

export function ServiceNotifications({ form }: FormPart): ReactNode {
  const { t } = useTranslation(['notifications', 'outbox']);
  const templates = useQuery(api.templates.lookup.queryOptions()).data?.data ?? [];
  const { reminderMinutes, templateId } = form.values;
  return (
    <Fold
      form={form}
      paths={['reminderMinutes', 'templateId']}
      title={t('service.title')}
      summary={t((reminderMinutes ?? templateId) ? 'service.own' : 'service.company')}
    >
      <Switch
        label={t('service.ownSchedule')}
        checked={reminderMinutes !== null}
        onChange={() => form.set('reminderMinutes', reminderMinutes ? null : [minutesPerDay])}
      />
      {reminderMinutes && (
        <RemindersField
          value={reminderMinutes}
          error={form.errorAt('reminderMinutes')}
          onChange={(minutes) => form.set('reminderMinutes', minutes)}
        />
      )}
      <Select
        label={t('service.template')}
        description={t('service.templateHint')}
        data={[
          { value: '', label: t('service.company') },
          ...templates
            .filter(
              ({ id, purpose, active }) =>
                id === templateId || (active && aboutVisits.includes(purpose)),
            )
            .map(({ id, name, purpose }) => ({
              value: id,
              label: `${name} · ${t(`outbox:purposes.${purpose}`)}`,
            })),
        ]}
        {...optionalField(form, 'templateId')}
      />
    </Fold>
  );
}

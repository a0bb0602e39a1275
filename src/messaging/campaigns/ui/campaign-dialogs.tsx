import { Text, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { z } from 'zod';
import { dateSchema } from '#core/schemas.ts';
import { addDays, epochMinute, instantOf } from '#core/time/dates.ts';
import { wallTimeSchema } from '#core/time/hours.ts';
import { formatInZone, wallToMinute } from '#core/time/zones.ts';
import { client } from '#kit/api/api.ts';
import { DateField } from '#kit/form/date-field.tsx';
import { FormSheet } from '#kit/form/form-sheet.tsx';
import { FieldPair } from '#kit/form/layout.tsx';
import { WallTimeInput } from '#kit/form/typed-inputs.tsx';
import { useSchemaForm } from '#kit/form/use-schema-form.ts';
import { toastSaved } from '#kit/page/toasts.ts';
import { useToday } from '#kit/page/use-now.ts';
import { useSession } from '#kit/session/use-session.ts';
import { useCurrentLocation } from '#organisation/locations/ui/current-location.tsx';
import { type Campaign, testSendSchema } from '../schemas.ts';

type Props = { campaign: Campaign; onClose: () => void };

const timeSchema = z.object({ date: dateSchema, time: wallTimeSchema });

export function ScheduleDialog({ campaign: { id, scheduledAt }, onClose }: Props): ReactNode {
  const { t } = useTranslation('campaigns');
  const [{ timeZone }] = useCurrentLocation();
  const today = useToday(timeZone);
  const wall = scheduledAt
    ? formatInZone(timeZone, epochMinute(scheduledAt))
    : `${addDays(today, 1)}T09:00`;
  const form = useSchemaForm({
    schema: timeSchema,
    values: { date: wall.slice(0, 10), time: wall.slice(11, 16) },
    save: ({ date, time }) =>
      client.campaigns.schedule({ id, scheduledAt: instantOf(wallToMinute(timeZone, date, time)) }),
    onSaved: onClose,
  });
  return (
    <FormSheet
      kind="dialog"
      form={form}
      title={t('steps.schedule')}
      submitLabel={t('steps.schedule')}
      onClose={onClose}
    >
      <FieldPair>
        <DateField required label={t('fields.date')} minDate={today} {...form.field('date')} />
        <WallTimeInput
          required
          label={t('fields.clock')}
          {...form.field('time')}
          error={form.errorAt('time') ?? form.failure?.fields.scheduledAt}
        />
      </FieldPair>
      <Text size="sm" c="dimmed">
        {t('scheduleHint', { zone: timeZone })}
      </Text>
    </FormSheet>
  );
}

export function TestDialog({ campaign: { subject, content }, onClose }: Props): ReactNode {
  const { t } = useTranslation('campaigns');
  const { user } = useSession();
  const form = useSchemaForm({
    schema: testSendSchema,
    values: { subject, content, email: user.email },
    async save(values) {
      await client.campaigns.test(values);
      toastSaved(t('testSent', { email: values.email }));
    },
    onSaved: onClose,
  });
  return (
    <FormSheet
      kind="dialog"
      form={form}
      title={t('test')}
      submitLabel={t('test')}
      onClose={onClose}
    >
      <TextInput
        data-autofocus
        required
        type="email"
        label={t('fields.testAddress')}
        {...form.field('email')}
      />
    </FormSheet>
  );
}

import { Switch, Textarea, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { addDays } from '#core/time/dates.ts';
import { client } from '#kit/api/api.ts';
import { DateField } from '#kit/form/date-field.tsx';
import { FormSheet } from '#kit/form/form-sheet.tsx';
import { useSchemaForm } from '#kit/form/use-schema-form.ts';
import { toastSaved } from '#kit/page/toasts.ts';
import { useToday } from '#kit/page/use-now.ts';
import { useCurrentLocation } from '#organisation/locations/ui/current-location.tsx';
import {
  type Activity,
  type Completion,
  completionSchema,
  type FollowedUp,
  type FollowUp,
  followUpSchema,
} from '../schemas/activities.ts';
import { OutcomeFields } from './activity-form.tsx';

type Props = { activity: Activity; onDone: () => void; onClose: () => void };

export function CompleteDialog({
  activity: { id, subject, outcome, notes },
  onDone,
  onClose,
}: Props): ReactNode {
  const { t } = useTranslation('crm');
  const today = useToday(useCurrentLocation()[0].timeZone);
  const form = useSchemaForm<Completion, Activity>({
    schema: completionSchema,
    values: { id, outcome, notes, followUpDate: null },
    save: (values) => client.activities.complete(values),
    onSaved() {
      toastSaved(t('activities.completed'));
      onDone();
    },
  });
  return (
    <FormSheet
      kind="dialog"
      form={form}
      title={subject}
      submitLabel={t('activities.complete')}
      onClose={onClose}
    >
      <OutcomeFields form={form} />
      <DateField
        clearable
        minDate={today}
        label={t('fields.followUpDate')}
        description={t('activities.followUpHint')}
        placeholder={t('noDate')}
        {...form.field('followUpDate')}
      />
    </FormSheet>
  );
}

export function FollowUpDialog({ activity: { id, subject }, onDone, onClose }: Props): ReactNode {
  const { t } = useTranslation('crm');
  const today = useToday(useCurrentLocation()[0].timeZone);
  const form = useSchemaForm<FollowUp, FollowedUp>({
    schema: followUpSchema,
    values: { id, followUpDate: addDays(today, 7), followUpNotes: null, newActivity: { subject } },
    save: (values) => client.activities.followUp(values),
    onSaved() {
      toastSaved(t('activities.planned'));
      onDone();
    },
  });
  const adds = form.values.newActivity !== undefined;
  return (
    <FormSheet kind="dialog" form={form} title={t('activities.followUp')} onClose={onClose}>
      <DateField
        required
        minDate={today}
        label={t('fields.followUpDate')}
        {...form.field('followUpDate')}
      />
      <Textarea
        autosize
        minRows={2}
        label={t('fields.followUpNotes')}
        {...form.field('followUpNotes')}
      />
      <Switch
        label={t('activities.alsoAdd')}
        checked={adds}
        onChange={() => form.set('newActivity', adds ? undefined : { subject })}
      />
      {adds && (
        <TextInput required label={t('fields.subject')} {...form.field('newActivity.subject')} />
      )}
    </FormSheet>
  );
}

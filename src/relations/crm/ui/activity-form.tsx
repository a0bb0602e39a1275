import { Select, Textarea, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { rule } from '#core/problems.ts';
import { client } from '#kit/api/api.ts';
import { DateField } from '#kit/form/date-field.tsx';
import { FormSheet } from '#kit/form/form-sheet.tsx';
import { FieldPair } from '#kit/form/layout.tsx';
import { type FormControls, useSchemaForm } from '#kit/form/use-schema-form.ts';
import { toastSaved } from '#kit/page/toasts.ts';
import { useToday } from '#kit/page/use-now.ts';
import { useSession } from '#kit/session/use-session.ts';
import { useCurrentLocation } from '#organisation/locations/ui/current-location.tsx';
import { priorities } from '#relations/tasks/schemas.ts';
import { blankActivity } from '../rules/blank.ts';
import { activityStatuses, activityTypes } from '../rules/states.ts';
import { type Activity, type ActivityFields, activityFieldsSchema } from '../schemas/activities.ts';
import { type Entity, entityTypes } from '../schemas/shared.ts';
import { AssigneeSelect, EntitySelect, TagsField } from './fields.tsx';

type Props = { activity?: Activity; draft?: Entity & { entityName: string }; onClose: () => void };

export function ActivityForm({ activity, draft, onClose }: Props): ReactNode {
  const { t } = useTranslation('crm');
  const { user, can } = useSession();
  const today = useToday(useCurrentLocation()[0].timeZone);
  const form = useSchemaForm<ActivityFields, Activity>({
    schema: activityFieldsSchema.refine(({ entityType, entityId }) => !entityType || entityId, {
      path: ['entityId'],
      ...rule('required'),
    }),
    values: activity ?? {
      ...blankActivity,
      type: 'call',
      dueDate: today,
      assigneeId: user.id,
      ...draft,
    },
    save: (values, patch) =>
      activity
        ? client.activities.update({ ...patch, id: activity.id })
        : client.activities.create(values),
    onSaved() {
      toastSaved(t('saved'));
      onClose();
    },
  });
  const { entityType, status } = form.values;

  function changeType(type: string | null): void {
    form.set('type', type);
    // A note asks for nothing to be done.
    if (type === 'note' && !activity) form.setValues({ status: 'completed', dueDate: null });
  }

  return (
    <FormSheet
      kind="dialog"
      form={form}
      title={activity?.subject ?? t('activities.new')}
      readOnly={!can('crm.edit')}
      onClose={onClose}
    >
      <TextInput data-autofocus required label={t('fields.subject')} {...form.field('subject')} />
      <FieldPair>
        <Select
          label={t('fields.type')}
          data={activityTypes.map((value) => ({ value, label: t(`types.${value}`) }))}
          {...form.field('type')}
          onChange={changeType}
        />
        <DateField
          clearable
          label={t('fields.dueDate')}
          placeholder={t('noDate')}
          {...form.field('dueDate')}
        />
        <AssigneeSelect form={form} record={activity} />
        <Select
          label={t('fields.priority')}
          data={priorities.map((value) => ({ value, label: t(`priorities.${value}`) }))}
          {...form.field('priority')}
        />
        <Select
          label={t('fields.status')}
          data={activityStatuses.map((value) => ({ value, label: t(`activityStatuses.${value}`) }))}
          {...form.field('status')}
        />
        <TagsField form={form} />
        {!draft && (
          <Select
            label={t('fields.about')}
            value={entityType ?? ''}
            data={[
              { value: '', label: t('activities.nothing') },
              ...entityTypes.map((value) => ({ value, label: t(`kinds.${value}`) })),
            ]}
            onChange={(value) =>
              form.setValues({
                entityType: entityTypes.find((each) => each === value) ?? null,
                entityId: null,
              })
            }
          />
        )}
        {!draft && entityType && (
          <EntitySelect
            key={entityType}
            form={form}
            path="entityId"
            entityType={entityType}
            name={activity?.entityName}
          />
        )}
      </FieldPair>
      <Textarea
        autosize
        minRows={2}
        label={t('fields.description')}
        {...form.field('description')}
      />
      {(status === 'completed' || activity?.outcome || activity?.notes) && (
        <OutcomeFields form={form} />
      )}
    </FormSheet>
  );
}

export function OutcomeFields({ form }: { form: FormControls }): ReactNode {
  const { t } = useTranslation('crm');
  return (
    <>
      <TextInput data-autofocus label={t('fields.outcome')} {...form.field('outcome')} />
      <Textarea autosize minRows={2} label={t('fields.notes')} {...form.field('notes')} />
    </>
  );
}

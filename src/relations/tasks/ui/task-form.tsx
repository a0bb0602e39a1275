import { Checkbox, Select, Switch, Text, Textarea, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { client } from '#kit/api/api.ts';
import { DateField } from '#kit/form/date-field.tsx';
import { FormSheet } from '#kit/form/form-sheet.tsx';
import { FieldPair } from '#kit/form/layout.tsx';
import { useSchemaForm } from '#kit/form/use-schema-form.ts';
import { toastSaved } from '#kit/page/toasts.ts';
import { useSession } from '#kit/session/use-session.ts';
import { priorities, type Task, type TaskFields, taskFieldsSchema } from '../schemas.ts';
import { ColleagueSelect } from './colleague-selects.tsx';

const blank = {
  title: '',
  description: null,
  priority: 'medium',
  flagged: false,
  dueDate: null,
  status: 'pending',
} as const;

export function TaskForm({ task, onClose }: { task?: Task; onClose: () => void }): ReactNode {
  const { t } = useTranslation('tasks');
  const { user, isExpired } = useSession();
  const form = useSchemaForm<TaskFields, Task>({
    schema: taskFieldsSchema,
    values: task ?? { ...blank, assigneeId: user.id },
    save: (values, patch) =>
      task ? client.tasks.update({ ...patch, id: task.id }) : client.tasks.create(values),
    onSaved() {
      toastSaved(t('saved'));
      onClose();
    },
  });

  return (
    <FormSheet
      kind="dialog"
      form={form}
      readOnly={isExpired}
      title={t(task ? 'one' : 'new')}
      onClose={onClose}
      deletion={
        task &&
        !isExpired &&
        (user.admin || task.creatorId === user.id) && {
          question: t('deleteQuestion', { name: task.title }),
          consequence: t('deleteConsequence'),
          done: t('deleted'),
          run: () => client.tasks.delete({ id: task.id }),
        }
      }
    >
      <TextInput data-autofocus required label={t('fields.title')} {...form.field('title')} />
      <Textarea
        autosize
        minRows={2}
        label={t('fields.description')}
        {...form.field('description')}
      />
      <ColleagueSelect
        label={t('fields.assignee')}
        current={{ value: task?.assigneeId ?? user.id, label: task?.assigneeName ?? user.name }}
        {...form.field('assigneeId')}
      />
      <FieldPair>
        <DateField
          clearable
          label={t('fields.dueDate')}
          placeholder={t('noDueDate')}
          {...form.field('dueDate')}
        />
        <Select
          label={t('fields.priority')}
          data={priorities.map((value) => ({ value, label: t(`priorities.${value}`) }))}
          {...form.field('priority')}
        />
      </FieldPair>
      <Switch
        label={t('fields.flagged')}
        description={t('fields.flaggedHint')}
        {...form.toggle('flagged')}
      />
      {task && (
        <>
          <Checkbox
            label={t('show.completed')}
            checked={form.values.status === 'completed'}
            onChange={(event) =>
              form.set('status', event.currentTarget.checked ? 'completed' : 'pending')
            }
          />
          <Text size="sm" c="dimmed">
            {t('createdBy', { name: task.creatorName })}
          </Text>
        </>
      )}
    </FormSheet>
  );
}

import { Alert, Select, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { client } from '#kit/api/api.ts';
import { FormSheet } from '#kit/form/form-sheet.tsx';
import { useSchemaForm } from '#kit/form/use-schema-form.ts';
import { toastSaved } from '#kit/page/toasts.ts';
import { adminKey, type Category, categoryDeletionSchema } from '../schemas.ts';

type Props = { category: Category; categories: readonly Category[]; onClose: () => void };

export function DeleteCategoryDialog({ category, categories, onClose }: Props): ReactNode {
  const { t } = useTranslation(['permissions', 'kit']);
  const adminId = categories.find(({ key }) => key === adminKey)?.id ?? '';
  const form = useSchemaForm({
    schema: categoryDeletionSchema,
    failureTitle: t('failed.delete'),
    values: { id: category.id, moveToId: adminId },
    save: (values) => client.permissions.delete(values),
    onSaved() {
      toastSaved(t('deleted'));
      onClose();
    },
  });
  const names = category.employees.map(({ name }) => name).join(', ');

  return (
    <FormSheet
      kind="dialog"
      form={form}
      title={t('deletion.question', { name: category.name })}
      submitLabel={t('kit:delete')}
      onClose={onClose}
    >
      <Text size="sm">{names ? t('deletion.members', { names }) : t('deletion.nobody')}</Text>
      {names && (
        <Select
          label={t('deletion.moveTo')}
          data={categories
            .filter(({ id }) => id !== category.id)
            .map(({ id, name }) => ({ value: id, label: name }))}
          {...form.field('moveToId')}
        />
      )}
      {names && form.values.moveToId === adminId && (
        <Alert color="red">{t('deletion.adminWarning')}</Alert>
      )}
    </FormSheet>
  );
}

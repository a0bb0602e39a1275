import { Button, Text, Textarea, TextInput } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { client } from '#kit/api/api.ts';
import { FormSheet } from '#kit/form/form-sheet.tsx';
import { useSchemaForm } from '#kit/form/use-schema-form.ts';
import { toastSaved } from '#kit/page/toasts.ts';
import { useSession } from '#kit/session/use-session.ts';
import { type CrmKind, deletionSchema } from '../schemas/shared.ts';

type Props = { kind: CrmKind; id: string; name: string; onDeleted: () => void };

/** A deletion needs a reason, which the deleted items show. */
export function DeleteItem(props: Props): ReactNode {
  const { t } = useTranslation();
  const [isOpen, setOpen] = useState(false);
  if (!useSession().can('crm.create')) return null;
  return (
    <>
      <Button variant="subtle" color="red" mr="auto" onClick={() => setOpen(true)}>
        {t('delete')}
      </Button>
      {isOpen && <DeleteDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}

function DeleteDialog({
  kind,
  id,
  name,
  onDeleted,
  onClose,
}: Props & { onClose: () => void }): ReactNode {
  const { t } = useTranslation(['crm', 'kit']);
  const form = useSchemaForm({
    schema: deletionSchema,
    values: { id, deletionReason: '', deletionNotes: '' },
    save: (values) => client[routerOf[kind]].delete(values),
    onSaved() {
      toastSaved(t('deletion.done'));
      onDeleted();
    },
  });
  return (
    <FormSheet
      kind="dialog"
      form={form}
      title={t('deletion.title', { name })}
      submitLabel={t('kit:delete')}
      onClose={onClose}
    >
      <Text size="sm">{t(kind === 'activity' ? 'deletion.text' : 'deletion.withActivities')}</Text>
      <TextInput
        data-autofocus
        required
        label={t('deletion.reason')}
        {...form.field('deletionReason')}
      />
      <Textarea autosize minRows={2} label={t('fields.notes')} {...form.field('deletionNotes')} />
    </FormSheet>
  );
}

export const routerOf = {
  lead: 'leads',
  opportunity: 'opportunities',
  activity: 'activities',
} as const;

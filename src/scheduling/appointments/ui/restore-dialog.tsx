import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { client } from '#kit/api/api.ts';
import { FormSheet } from '#kit/form/form-sheet.tsx';
import { useSchemaForm } from '#kit/form/use-schema-form.ts';
import { toastSaved } from '#kit/page/toasts.ts';
import { useOverrides } from '#scheduling/availability/ui/overrides.tsx';
import { type Appointment, type Restoration, restorationSchema } from '../schemas.ts';

type Props = { appointment: Appointment; onClose: () => void };

export function RestoreDialog({ appointment: { id, customerName }, onClose }: Props): ReactNode {
  const { t } = useTranslation('appointments');
  const overrides = useOverrides();
  const form = useSchemaForm<Restoration, Appointment>({
    schema: restorationSchema,
    values: { id, allowCustomerClash: false },
    save: (values) => client.appointments.restore({ ...values, ...overrides.confirmedFor(values) }),
    onSaved() {
      toastSaved(t('restore.done'));
      onClose();
    },
  });
  return (
    <FormSheet
      kind="dialog"
      form={form}
      title={t('restore.title')}
      submitLabel={t('restore.action')}
      remedy={overrides.remedy(form)}
      onClose={onClose}
    >
      <Text size="sm">{t('restore.text', { name: customerName })}</Text>
    </FormSheet>
  );
}

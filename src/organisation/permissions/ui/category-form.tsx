import { Alert, Switch, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { client } from '#kit/api/api.ts';
import { FormSheet } from '#kit/form/form-sheet.tsx';
import { FormSection } from '#kit/form/layout.tsx';
import { useSchemaForm } from '#kit/form/use-schema-form.ts';
import { toastSaved } from '#kit/page/toasts.ts';
import { useSession } from '#kit/session/use-session.ts';
import { adminKey, type Category, type CategoryFields, categoryFieldsSchema } from '../schemas.ts';
import { NotificationAreas } from './notification-areas.tsx';
import { RightsEditor } from './rights-editor.tsx';
import { useCovers } from './use-covers.ts';

type Props = { category?: Category; onClose: () => void };

export function CategoryForm({ category, onClose }: Props): ReactNode {
  const { t } = useTranslation(['permissions', 'kit']);
  const { ownCalendarOnly, isExpired } = useSession();
  const covers = useCovers();
  const form = useSchemaForm<CategoryFields, Category>({
    schema: categoryFieldsSchema,
    failureTitle: t(category ? 'failed.update' : 'failed.create'),
    values: category ?? {
      name: '',
      active: true,
      rights: [],
      ownCalendarOnly,
      notificationAreas: ['ownAppointments'],
    },
    save: (values, patch) =>
      category
        ? client.permissions.update({ ...patch, id: category.id })
        : client.permissions.create(values),
    onSaved() {
      toastSaved(t('saved'));
      onClose();
    },
  });
  const isAdmin = category?.key === adminKey;
  const readOnly = isAdmin || (category && !covers(category));

  return (
    <FormSheet
      form={form}
      title={category?.name ?? t('new')}
      onClose={onClose}
      readOnly={isExpired || readOnly}
    >
      {readOnly && <Alert role="note">{t(isAdmin ? 'adminFixed' : 'beyondYou')}</Alert>}
      <TextInput data-autofocus required label={t('kit:fields.name')} {...form.field('name')} />
      <Switch
        label={t('kit:fields.active')}
        description={t('activeHint')}
        {...form.toggle('active')}
      />
      <Switch
        label={t('ownCalendarOnly')}
        description={t('ownCalendarHint')}
        disabled={ownCalendarOnly}
        {...form.toggle('ownCalendarOnly')}
      />
      <NotificationAreas {...form.field('notificationAreas')} />
      <FormSection title={t('rightsTitle')} hint={t('rightsHint')}>
        <RightsEditor
          rights={form.values.rights}
          onChange={(rights) => form.set('rights', rights)}
        />
      </FormSection>
    </FormSheet>
  );
}

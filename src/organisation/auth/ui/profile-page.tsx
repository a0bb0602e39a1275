import { TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { client } from '#kit/api/api.ts';
import { FieldPair } from '#kit/form/layout.tsx';
import { PanelForm } from '#kit/form/panel-form.tsx';
import { PasswordField, PhoneInput } from '#kit/form/typed-inputs.tsx';
import { useSchemaForm } from '#kit/form/use-schema-form.ts';
import { Page } from '#kit/page/page.tsx';
import { toastSaved } from '#kit/page/toasts.ts';
import { useSession } from '#kit/session/use-session.ts';
import { passwordChangeSchema, profileFieldsSchema } from '../schemas.ts';
import { NewPasswordFields, newPasswordSchema } from './new-password-fields.tsx';

export function ProfilePage(): ReactNode {
  const { t } = useTranslation('auth');
  return (
    <Page narrow title={t('profile.title')} description={useSession().user.email}>
      <DetailsForm />
      <PasswordForm />
    </Page>
  );
}

function DetailsForm(): ReactNode {
  const { t } = useTranslation(['auth', 'kit']);
  const { name, phone } = useSession().user;
  const form = useSchemaForm({
    schema: profileFieldsSchema,
    values: { name, phone },
    save: (_values, { expected: _expected, ...changed }) => client.profile.update(changed),
    onSaved: () => toastSaved(t('profile.saved')),
  });
  return (
    <PanelForm title={t('profile.details')} form={form}>
      <FieldPair>
        <TextInput autoComplete="name" label={t('kit:fields.name')} {...form.field('name')} />
        <PhoneInput label={t('kit:fields.phone')} {...form.field('phone')} />
      </FieldPair>
    </PanelForm>
  );
}

const noPasswords = { currentPassword: '', password: '', confirmation: '' };

function PasswordForm(): ReactNode {
  const { t } = useTranslation('auth');
  const form = useSchemaForm({
    schema: newPasswordSchema.safeExtend({
      currentPassword: passwordChangeSchema.shape.currentPassword,
    }),
    values: noPasswords,
    async save(values): Promise<void> {
      await client.profile.changePassword(values);
      form.setValues(noPasswords);
      toastSaved(t('profile.passwordChanged'));
    },
  });
  return (
    <PanelForm title={t('fields.password')} form={form} submitLabel={t('profile.changePassword')}>
      <PasswordField
        autoComplete="current-password"
        label={t('fields.currentPassword')}
        {...form.field('currentPassword')}
      />
      <NewPasswordFields form={form} />
    </PanelForm>
  );
}

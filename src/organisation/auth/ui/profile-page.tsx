import { TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { client } from '#kit/api/api.ts';
import { ImageField } from '#kit/form/image-field.tsx';
import { FieldPair } from '#kit/form/layout.tsx';
import { PanelForm } from '#kit/form/panel-form.tsx';
import { PasswordField, PhoneInput } from '#kit/form/typed-inputs.tsx';
import { useSchemaForm } from '#kit/form/use-schema-form.ts';
import { Page } from '#kit/page/page.tsx';
import { toastSaved } from '#kit/page/toasts.ts';
import { useSession } from '#kit/session/use-session.ts';
import { PositionSelect } from '#organisation/employees/ui/position-select.tsx';
import { passwordChangeSchema, profileFieldsSchema } from '../schemas.ts';
import { NewPasswordFields, newPasswordSchema } from './new-password-fields.tsx';

export function ProfilePage({ children }: { children?: ReactNode }): ReactNode {
  const { t } = useTranslation('auth');
  return (
    <Page narrow title={t('profile.title')} description={useSession().user.email}>
      <DetailsForm />
      <PasswordForm />
      {children}
    </Page>
  );
}

function DetailsForm(): ReactNode {
  const { t } = useTranslation(['auth', 'kit']);
  const {
    user: { name, email, phone, position, imageId },
    isExpired,
  } = useSession();
  const form = useSchemaForm({
    schema: profileFieldsSchema,
    values: { name, email, phone, position, currentPassword: '' },
    async save(_values, patch): Promise<void> {
      const { user } = await client.profile.update(patch);
      // As stored, so that the next change is not taken for a stale one.
      form.setValues({
        name: user.name,
        email: user.email,
        phone: user.phone,
        currentPassword: '',
      });
      toastSaved(t('profile.saved'));
    },
  });
  return (
    <PanelForm title={t('profile.details')} form={form} readOnly={isExpired}>
      <ImageField
        round
        readOnly={isExpired}
        label={t('profile.photo')}
        imageId={imageId}
        onUpload={(file) => client.profile.setPhoto({ file })}
        onRotate={() => client.profile.rotatePhoto()}
        onDelete={() => client.profile.deletePhoto()}
      />
      <FieldPair>
        <TextInput
          required
          autoComplete="name"
          label={t('kit:fields.personName')}
          {...form.field('name')}
        />
        <PositionSelect {...form.field('position')} />
        <TextInput
          required
          type="email"
          autoComplete="email"
          label={t('kit:fields.email')}
          {...form.field('email')}
        />
        <PhoneInput label={t('kit:fields.phone')} {...form.field('phone')} />
      </FieldPair>
      {form.values.email !== email && (
        <PasswordField
          autoComplete="current-password"
          label={t('fields.currentPassword')}
          description={t('profile.emailNeedsPassword')}
          {...form.field('currentPassword')}
        />
      )}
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

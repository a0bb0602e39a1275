import { Alert, NumberInput, Select, Switch, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { client } from '#kit/api/api.ts';
import { ContentEditor } from '#kit/editor/content-editor.tsx';
import { Fold } from '#kit/form/fold.tsx';
import { FormSheet } from '#kit/form/form-sheet.tsx';
import { FieldPair, FormSection } from '#kit/form/layout.tsx';
import { PasswordField } from '#kit/form/typed-inputs.tsx';
import { useSchemaForm } from '#kit/form/use-schema-form.ts';
import { toastSaved } from '#kit/page/toasts.ts';
import { useSession } from '#kit/session/use-session.ts';
import { providerOfAddress, providerOfHost, providers } from '../rules/providers.ts';
import {
  type Account,
  accountEditSchema,
  type AccountFields,
  newAccountSchema,
  protocols,
} from '../schemas.ts';
import { ServerFields } from './server-fields.tsx';

const blank: AccountFields = {
  name: '',
  email: '',
  displayName: null,
  signature: null,
  imapHost: '',
  imapPort: 993,
  imapSecurity: 'tls',
  smtpHost: '',
  smtpPort: 465,
  smtpSecurity: 'tls',
  username: '',
  password: '',
  smtpUsername: null,
  smtpPassword: null,
  syncIntervalMinutes: 5,
  active: true,
};

type Props = { account?: Account; onClose: () => void };

export function AccountForm({ account, onClose }: Props): ReactNode {
  const { t } = useTranslation('mail-accounts');
  const mayEdit = useSession().can('company.edit');
  const form = useSchemaForm<AccountFields, Account>({
    schema: account ? accountEditSchema : newAccountSchema,
    values: { ...blank, ...account },
    save: (values, patch) =>
      account
        ? client.mailAccounts.update({ ...patch, id: account.id })
        : client.mailAccounts.create(values),
    onSaved() {
      toastSaved(t('saved'));
      onClose();
    },
  });
  const { values } = form;
  const provider = providerOfHost(values.imapHost);

  /** Fills in what follows from the address, unless something else has been typed there. */
  function changeAddress(email: string): void {
    if (!account) {
      for (const field of ['username', 'name'] as const)
        if (values[field] === values.email) form.set(field, email);
      const [before, now] = [providerOfAddress(values.email), providerOfAddress(email)];
      if (before !== now && (!values.imapHost || provider === before)) chooseProvider(now?.name);
    }
    form.set('email', email);
  }

  function chooseProvider(name?: string | null): void {
    const servers = providers.find((candidate) => candidate.name === name)?.servers;
    for (const [field, value] of Object.entries(servers ?? { imapHost: '', smtpHost: '' }))
      form.set(field, value);
  }

  return (
    <FormSheet
      form={form}
      title={account?.name ?? t('add')}
      submitLabel={account ? undefined : t('submit')}
      readOnly={!mayEdit}
      onClose={onClose}
      deletion={
        account &&
        mayEdit && {
          question: t('deleteQuestion', { name: account.name }),
          consequence: t('deleteText'),
          done: t('deleted'),
          run: () => client.mailAccounts.delete({ id: account.id }),
        }
      }
    >
      <FieldPair>
        <TextInput
          data-autofocus
          required
          type="email"
          label={t('fields.email')}
          {...form.field('email')}
          onChange={(event) => changeAddress(event.currentTarget.value)}
        />
        <Select
          allowDeselect={false}
          label={t('provider')}
          data={[
            ...providers.map(({ name }) => ({ value: name, label: name })),
            { value: 'other', label: t('otherProvider') },
          ]}
          value={provider?.name ?? 'other'}
          onChange={chooseProvider}
        />
      </FieldPair>
      {provider && (
        <Alert p="sm" color={provider.signIn === 'oauthOnly' ? 'red' : 'blue'}>
          {t(`signIn.${provider.signIn}`, { provider: provider.name })}
        </Alert>
      )}
      <FieldPair>
        <TextInput
          required
          autoComplete="off"
          autoCapitalize="none"
          label={t('fields.username')}
          {...form.field('username')}
        />
        <PasswordField
          required={!account}
          autoComplete="new-password"
          label={t('fields.password')}
          description={account && t('fields.passwordKept')}
          inputWrapperOrder={['label', 'input', 'description', 'error']}
          {...form.field('password')}
        />
      </FieldPair>
      {protocols.map((protocol) => (
        <ServerFields key={protocol} form={form} protocol={protocol} accountId={account?.id} />
      ))}
      <Fold
        title={t('sections.smtpSignIn')}
        summary={values.smtpUsername ?? false}
        form={form}
        paths={['smtpUsername', 'smtpPassword']}
      >
        <FieldPair>
          <TextInput
            autoComplete="off"
            label={t('fields.smtpUsername')}
            {...form.field('smtpUsername')}
          />
          <PasswordField
            autoComplete="new-password"
            label={t('fields.smtpPassword')}
            {...form.field('smtpPassword')}
          />
        </FieldPair>
      </Fold>
      <FormSection title={t('sections.writing')}>
        <TextInput required label={t('fields.name')} {...form.field('name')} />
        <TextInput
          label={t('fields.displayName')}
          description={t('fields.displayNameHint')}
          {...form.field('displayName')}
        />
        <ContentEditor
          label={t('fields.signature')}
          value={values.signature}
          error={form.errorAt('signature')}
          onChange={(text) => form.set('signature', text)}
        />
        <NumberInput
          min={1}
          max={1440}
          allowDecimal={false}
          label={t('fields.syncIntervalMinutes')}
          {...form.field('syncIntervalMinutes')}
        />
        {account && (
          <Switch
            label={t('fields.active')}
            description={t('fields.activeHint')}
            {...form.toggle('active')}
          />
        )}
      </FormSection>
    </FormSheet>
  );
}

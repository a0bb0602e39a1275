import { Button, Group, Text, TextInput } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api, client } from '#kit/api/api.ts';
import { refreshShown } from '#kit/api/query-client.ts';
import { FormSheet } from '#kit/form/form-sheet.tsx';
import { PasswordField } from '#kit/form/typed-inputs.tsx';
import { useSchemaForm } from '#kit/form/use-schema-form.ts';
import { DownloadButton } from '#kit/page/download.tsx';
import { Panel } from '#kit/page/panel.tsx';
import { useSession } from '#kit/session/use-session.ts';
import { companyDeletionSchema } from '../schemas.ts';

export function ArchivePanel(): ReactNode {
  const { t } = useTranslation('exports');
  return (
    <Panel title={t('archive.title')}>
      <Text size="sm" c="dimmed">
        {t('archive.text')}
      </Text>
      <Group>
        <DownloadButton load={() => client.exports.company()}>{t('archive.action')}</DownloadButton>
      </Group>
    </Panel>
  );
}

export function DeletionPanel(): ReactNode {
  const { t } = useTranslation('exports');
  const [isAsking, setAsking] = useState(false);
  return (
    <Panel title={t('deletion.title')}>
      <Text size="sm" c="dimmed">
        {t('deletion.text')}
      </Text>
      <Group>
        <Button color="red" onClick={() => setAsking(true)}>
          {t('deletion.action')}
        </Button>
      </Group>
      {isAsking && <DeletionDialog onClose={() => setAsking(false)} />}
    </Panel>
  );
}

function DeletionDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation('exports');
  const { company } = useSession();
  const form = useSchemaForm({
    schema: companyDeletionSchema,
    values: { name: '', currentPassword: '' },
    save: (deletion) => client.exports.deleteCompany(deletion),
    onSaved: () => void refreshShown(api.auth.key()),
  });
  return (
    <FormSheet
      kind="dialog"
      title={t('deletion.title')}
      form={form}
      submitLabel={t('deletion.confirm')}
      needsClick
      onClose={onClose}
    >
      <Text size="sm">{t('deletion.text')}</Text>
      <TextInput
        label={t('deletion.name', { name: company.name })}
        autoComplete="off"
        {...form.field('name')}
      />
      <PasswordField
        label={t('deletion.password')}
        autoComplete="current-password"
        {...form.field('currentPassword')}
      />
    </FormSheet>
  );
}

import { Badge, Button, Group, Select, Stack, Text, TextInput } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api, client } from '#kit/api/api.ts';
import { FormSheet } from '#kit/form/form-sheet.tsx';
import { useSchemaForm } from '#kit/form/use-schema-form.ts';
import { AddButton } from '#kit/list/list.tsx';
import { confirm } from '#kit/page/confirm.tsx';
import { Loaded } from '#kit/page/loaded.tsx';
import { Panel } from '#kit/page/panel.tsx';
import { SecretSheet } from '#kit/page/secret-sheet.tsx';
import { useAction } from '#kit/page/use-action.ts';
import { useSession } from '#kit/session/use-session.ts';
import { useLocalTime } from '#organisation/locations/ui/current-location.tsx';
import { type ApiKey, type IssuedApiKey, type NewApiKey, newApiKeySchema } from '../schemas.ts';

const colors = { active: 'green', paused: 'yellow', revoked: 'gray' } as const;

export function ApiKeysPanel(): ReactNode {
  const { t } = useTranslation('api-keys');
  const { isExpired } = useSession();
  const query = useQuery(api.apiKeys.list.queryOptions());
  const [step, setStep] = useState<'new' | IssuedApiKey>();
  const close = (): void => setStep(undefined);
  return (
    <Panel
      title={t('title')}
      action={!isExpired && <AddButton label={t('add')} onClick={() => setStep('new')} />}
    >
      <Text size="sm" c="dimmed">
        {t('text')}
      </Text>
      <Loaded query={query}>
        {({ data }) =>
          data.length === 0 ? (
            <Text size="sm">{t('none')}</Text>
          ) : (
            data.map((key) => <KeyRow key={key.id} apiKey={key} />)
          )
        }
      </Loaded>
      {step === 'new' && <KeyForm onSaved={setStep} onClose={close} />}
      {typeof step === 'object' && (
        <SecretSheet title={step.name} text={t('shownOnce')} secret={step.token} onClose={close} />
      )}
    </Panel>
  );
}

function KeyRow({
  apiKey: { id, name, status, lastUsedAt, ...key },
}: {
  apiKey: ApiKey;
}): ReactNode {
  const { t } = useTranslation('api-keys');
  const localTime = useLocalTime();
  const { run, isBusy } = useAction();

  async function revoke(): Promise<void> {
    const question = {
      title: t('revokeQuestion', { name }),
      text: t('revokeText'),
      confirm: t('revoke'),
    };
    if (await confirm(question)) run(() => client.apiKeys.revoke({ id }));
  }

  const facts = [
    `…${key.ending}`,
    key.permissionCategoryName,
    t('madeBy', { name: key.createdByName, date: localTime(key.createdAt, 'date') }),
    lastUsedAt ? t('lastUsed', { time: localTime(lastUsedAt, 'dateTime') }) : t('neverUsed'),
  ];
  return (
    <Group role="group" aria-label={name} justify="space-between" wrap="nowrap">
      <Stack gap={2} miw={0}>
        <Group gap="xs">
          <Text fw={550}>{name}</Text>
          <Badge color={colors[status]}>{t(`statuses.${status}`)}</Badge>
        </Group>
        <Text size="sm" c="dimmed">
          {facts.filter(Boolean).join(' · ')}
        </Text>
        {status === 'paused' && <Text size="sm">{t('paused', { name: key.createdByName })}</Text>}
      </Stack>
      {status !== 'revoked' && (
        <Button variant="default" flex="none" loading={isBusy} onClick={() => void revoke()}>
          {t('revoke')}
        </Button>
      )}
    </Group>
  );
}

function KeyForm({
  onSaved,
  onClose,
}: {
  onSaved: (key: IssuedApiKey) => void;
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation('api-keys');
  const categories = useQuery(api.permissions.list.queryOptions());
  const form = useSchemaForm<NewApiKey, IssuedApiKey>({
    schema: newApiKeySchema,
    values: { name: '', permissionCategoryId: '' },
    save: (values) => client.apiKeys.create(values),
    onSaved,
  });
  return (
    <FormSheet kind="dialog" form={form} title={t('add')} submitLabel={t('make')} onClose={onClose}>
      <TextInput
        data-autofocus
        required
        label={t('fields.name')}
        description={t('fields.nameHint')}
        {...form.field('name')}
      />
      <Loaded query={categories}>
        {({ data }) => (
          <Select
            required
            label={t('fields.category')}
            description={t('fields.categoryHint')}
            data={data.map(({ id, name }) => ({ value: id, label: name }))}
            {...form.field('permissionCategoryId')}
          />
        )}
      </Loaded>
    </FormSheet>
  );
}

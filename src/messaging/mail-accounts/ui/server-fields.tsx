import { Alert, Button, Group, NumberInput, Select, Text, TextInput } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { isSame } from '#core/collections.ts';
import { client } from '#kit/api/api.ts';
import { toFailure } from '#kit/api/failure.ts';
import { FormSection } from '#kit/form/layout.tsx';
import type { SchemaForm } from '#kit/form/use-schema-form.ts';
import { useAction } from '#kit/page/use-action.ts';
import { usualPort } from '../rules/providers.ts';
import { type AccountFields, type Protocol, securityModes } from '../schemas.ts';
import { useProblemWords } from './server-problem.ts';

type Props = { form: SchemaForm<AccountFields>; protocol: Protocol; accountId?: string };
type Result = { tested: unknown; isGood: boolean; text: string };

export function ServerFields({ form, protocol, accountId }: Props): ReactNode {
  const { t } = useTranslation('mail-accounts');
  const problemWords = useProblemWords();
  const action = useAction();
  const [result, setResult] = useState<Result>();
  const { values } = form;
  const name = { protocol: protocol.toUpperCase() };
  const ownName = protocol === 'smtp' && values.smtpUsername;
  const server = {
    protocol,
    accountId,
    host: values[`${protocol}Host`],
    port: values[`${protocol}Port`],
    security: values[`${protocol}Security`],
    username: ownName || values.username,
    password: ownName ? values.smtpPassword : values.password,
  };

  async function test(): Promise<void> {
    try {
      const { problem } = await client.mailAccounts.testServer(server);
      const text = problem ? problemWords(protocol, problem) : t('works', name);
      setResult({ tested: server, isGood: !problem, text });
    } catch (error) {
      const { cause } = toFailure(error);
      setResult({ tested: server, isGood: false, text: cause });
    }
  }

  function chooseSecurity(chosen: string | null): void {
    const security = securityModes.find((mode) => mode === chosen) ?? server.security;
    if (server.port === usualPort(protocol, server.security))
      form.set(`${protocol}Port`, usualPort(protocol, security));
    form.set(`${protocol}Security`, security);
  }

  return (
    <FormSection title={t(`sections.${protocol}`)}>
      <TextInput
        required
        autoCapitalize="none"
        label={t('fields.host', name)}
        placeholder={`${protocol}.example.com`}
        {...form.field(`${protocol}Host`)}
      />
      <Group align="flex-start" grow>
        <Select
          allowDeselect={false}
          label={t('fields.security', name)}
          data={securityModes.map((value) => ({ value, label: t(`security.${value}`) }))}
          value={server.security}
          onChange={chooseSecurity}
        />
        <NumberInput
          required
          hideControls
          allowDecimal={false}
          label={t('fields.port', name)}
          {...form.field(`${protocol}Port`)}
        />
      </Group>
      {server.security === 'none' && (
        <Text size="sm" c="dimmed">
          {t('unencrypted')}
        </Text>
      )}
      <Group>
        <Button
          variant="default"
          size="xs"
          loading={action.isBusy}
          disabled={!server.host || !server.username || !(server.password || accountId)}
          onClick={() => action.run(test)}
        >
          {t('testOne', name)}
        </Button>
      </Group>
      {result && isSame(result.tested, server) && (
        <Alert p="sm" color={result.isGood ? 'green' : 'red'}>
          {result.text}
        </Alert>
      )}
    </FormSection>
  );
}

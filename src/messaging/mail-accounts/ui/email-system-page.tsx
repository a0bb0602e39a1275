import { Alert, Badge, Button, Divider, Group, Progress, Radio, Stack, Text } from '@mantine/core';
import { IconMailCog } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, Suspense } from 'react';
import { useTranslation } from 'react-i18next';
import { api, client } from '#kit/api/api.ts';
import { AddButton } from '#kit/list/list.tsx';
import { openedOptions, OpenedRecord } from '#kit/list/opened-record.tsx';
import { useListState } from '#kit/list/use-list-state.ts';
import { EmptyState } from '#kit/page/empty-state.tsx';
import { Loaded } from '#kit/page/loaded.tsx';
import { Page } from '#kit/page/page.tsx';
import { Panel } from '#kit/page/panel.tsx';
import { toastProblem, toastSaved } from '#kit/page/toasts.ts';
import { useAction } from '#kit/page/use-action.ts';
import { useSession } from '#kit/session/use-session.ts';
import { useLocalTime } from '#organisation/locations/ui/current-location.tsx';
import { type Account, type MailSettings, protocols } from '../schemas.ts';
import { AccountForm } from './account-form.tsx';
import { useProblemWords } from './server-problem.ts';

const colors = {
  connected: 'green',
  disconnected: 'gray',
  syncing: 'blue',
  testing: 'blue',
  error: 'red',
};

export function EmailSystemPage({ managedNote }: { managedNote: ReactNode }): ReactNode {
  const { t } = useTranslation('mail-accounts');
  const state = useListState(['name']);
  const accounts = useQuery(api.mailAccounts.list.queryOptions());
  const settings = useQuery(api.mailAccounts.settings.queryOptions());
  const opened = useQuery(api.mailAccounts.get.queryOptions(openedOptions(state)));
  const add = useSession().can('company.edit') && (
    <AddButton label={t('add')} onClick={() => state.open('new')} />
  );

  return (
    <Page narrow title={t('title')} description={t('description')}>
      <Loaded query={accounts}>
        {({ data }) => (
          <>
            <Panel title={t('accounts')} action={data.length > 0 && add}>
              {data.length === 0 && (
                <EmptyState
                  icon={IconMailCog}
                  title={t('emptyTitle')}
                  text={t('emptyText')}
                  action={add}
                />
              )}
              {data.map((account) => (
                <AccountRow
                  key={account.id}
                  account={account}
                  onOpen={() => state.open(account.id)}
                />
              ))}
            </Panel>
            <Panel title={t('sending.title')}>
              <Loaded query={settings}>
                {(loaded) => <SendingChoice settings={loaded} accounts={data} />}
              </Loaded>
              <Suspense>{settings.data?.sendingAccountId === null && managedNote}</Suspense>
            </Panel>
          </>
        )}
      </Loaded>
      <OpenedRecord state={state} query={opened}>
        {(account) => (
          <AccountForm key={state.openId} account={account} onClose={() => state.open(undefined)} />
        )}
      </OpenedRecord>
    </Page>
  );
}

function AccountRow({ account, onOpen }: { account: Account; onOpen: () => void }): ReactNode {
  const { t } = useTranslation('mail-accounts');
  const { can } = useSession();
  const localTime = useLocalTime();
  const problemWords = useProblemWords();
  const action = useAction();
  const { syncStatus, syncProgress, syncedAt, problem } = account;

  async function test(): Promise<void> {
    const result = await client.mailAccounts.test({ id: account.id });
    for (const protocol of protocols)
      if (result[protocol]) toastProblem(problemWords(protocol, result[protocol]));
    if (!result.imap && !result.smtp) toastSaved(t('bothWork'));
  }

  return (
    <Stack gap="xs" role="group" aria-label={account.name}>
      <Divider />
      <Group justify="space-between">
        <Stack gap={2} flex="1 1 14rem" miw={0}>
          <Group gap="xs">
            <Text fw={600} maw="100%">
              {account.name}
            </Text>
            <Badge variant="light" color={colors[syncStatus]}>
              {t(`statuses.${syncStatus}`)}
            </Badge>
          </Group>
          <Text size="sm" c="dimmed">
            {account.email}
            {syncedAt && ` · ${t('syncedAt', { time: localTime(syncedAt, 'dateTime') })}`}
          </Text>
        </Stack>
        <Group gap="xs">
          {can('company.edit') && account.active && (
            <Button
              variant="default"
              size="xs"
              loading={action.isBusy}
              onClick={() => action.run(test)}
            >
              {t('test')}
            </Button>
          )}
          <Button variant="default" size="xs" onClick={onOpen}>
            {t('edit')}
          </Button>
        </Group>
      </Group>
      {syncStatus === 'syncing' && (
        <Progress value={syncProgress} aria-label={t('statuses.syncing')} />
      )}
      {problem && (
        <Alert color="red" p="sm">
          {problemWords('imap', problem)}
        </Alert>
      )}
    </Stack>
  );
}

function SendingChoice({
  settings,
  accounts,
}: {
  settings: MailSettings;
  accounts: Account[];
}): ReactNode {
  const { t } = useTranslation('mail-accounts');
  const mayEdit = useSession().can('company.edit');
  const action = useAction();
  const choose = (value: string): void =>
    action.run(async () => {
      await client.mailAccounts.updateSettings({
        sendingAccountId: value === 'managed' ? null : value,
      });
      toastSaved(t('sending.saved'));
    });

  return (
    <>
      <Radio.Group
        label={t('sending.label')}
        value={settings.sendingAccountId ?? 'managed'}
        onChange={choose}
      >
        <Stack gap="sm" mt="xs">
          <Radio
            value="managed"
            disabled={!mayEdit}
            label={t('sending.managed')}
            description={t('sending.managedHint', { address: settings.managedAddress })}
          />
          {accounts
            .filter(({ active }) => active)
            .map(({ id, name, email }) => (
              <Radio
                key={id}
                value={id}
                disabled={!mayEdit}
                label={name}
                description={t('sending.ownHint', { address: email })}
              />
            ))}
        </Stack>
      </Radio.Group>
      {!settings.sendingAccountId && !settings.managedDelivers && (
        <Alert color="yellow" p="sm">
          {t('sending.managedOff')}
        </Alert>
      )}
    </>
  );
}

import { Button, Group, Text, TextInput } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api, client } from '#kit/api/api.ts';
import { confirm } from '#kit/page/confirm.tsx';
import { CopyButton } from '#kit/page/copy-button.tsx';
import { Loaded } from '#kit/page/loaded.tsx';
import { Panel } from '#kit/page/panel.tsx';
import { useAction } from '#kit/page/use-action.ts';
import { useSession } from '#kit/session/use-session.ts';
import { useLocalTime } from '#organisation/locations/ui/current-location.tsx';

export function FeedPanel(): ReactNode {
  const { t } = useTranslation('calendar-feeds');
  const { can, isExpired } = useSession();
  const maySee = can('calendar.view');
  const localTime = useLocalTime();
  const query = useQuery(api.calendarFeeds.get.queryOptions());
  const action = useAction();
  const [url, setUrl] = useState<string>();
  const isOn = Boolean(query.data?.createdAt);
  const agreesTo = (step: 'replace' | 'revoke'): Promise<boolean> =>
    confirm({ title: t(`${step}Question`), text: t('consequence'), confirm: t(step) });

  async function create(): Promise<void> {
    if (isOn && !(await agreesTo('replace'))) return;
    action.run(async () => setUrl((await client.calendarFeeds.create()).url));
  }

  async function revoke(): Promise<void> {
    if (await agreesTo('revoke'))
      action.run(() => client.calendarFeeds.revoke().then(() => setUrl(undefined)));
  }

  if (!maySee && !isOn) return null;
  return (
    <Panel title={t('title')}>
      <Text size="sm" c="dimmed">
        {t('description')}
      </Text>
      <Loaded query={query}>
        {({ createdAt }) => (
          <>
            {createdAt && (
              <Text size="sm">
                {maySee ? t('onSince', { date: localTime(createdAt, 'dateTime') }) : t('paused')}
              </Text>
            )}
            {createdAt && url && (
              <Group align="flex-end" gap="xs">
                <TextInput
                  readOnly
                  flex="1 1 16rem"
                  label={t('link')}
                  description={t('shownOnce')}
                  inputWrapperOrder={['label', 'description', 'input']}
                  value={url}
                  onFocus={(event) => event.currentTarget.select()}
                />
                <CopyButton value={url} />
              </Group>
            )}
            <Group gap="xs">
              {maySee && !isExpired && (
                <Button variant="default" loading={action.isBusy} onClick={() => void create()}>
                  {t(createdAt ? 'replace' : 'create')}
                </Button>
              )}
              {createdAt && (
                <Button variant="subtle" color="red" onClick={() => void revoke()}>
                  {t('revoke')}
                </Button>
              )}
            </Group>
          </>
        )}
      </Loaded>
    </Panel>
  );
}

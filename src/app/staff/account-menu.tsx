import { ActionIcon, Menu, useComputedColorScheme, useMantineColorScheme } from '@mantine/core';
import { IconCloudOff, IconLogout, IconMoon, IconSun, IconUser } from '@tabler/icons-react';
import { Link } from '@tanstack/react-router';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api, client } from '#kit/api/api.ts';
import { refreshShown } from '#kit/api/query-client.ts';
import { Initials } from '#kit/page/person.tsx';
import { toastFailure } from '#kit/page/toasts.ts';
import { useSession } from '#kit/session/use-session.ts';
import { OfflineSettings } from './offline/offline-settings.tsx';
import { forgetCalendar } from './offline/saved-calendar.ts';

export function AccountMenu(): ReactNode {
  const { t } = useTranslation('app');
  const { user, firstSettings } = useSession();
  const { setColorScheme } = useMantineColorScheme();
  const [isSettingBuffer, setSettingBuffer] = useState(false);
  const otherScheme = useComputedColorScheme() === 'dark' ? 'light' : 'dark';
  return (
    <>
      <Menu position="bottom-end" width={220}>
        <Menu.Target>
          <ActionIcon radius="xl" aria-label={t('account.label')}>
            <Initials name={user.name} color={user.color} imageId={user.imageId} size={30} />
          </ActionIcon>
        </Menu.Target>
        <Menu.Dropdown>
          <Menu.Label>{user.name}</Menu.Label>
          {!firstSettings && (
            <Menu.Item component={Link} to="/profile" leftSection={<IconUser size={18} />}>
              {t('account.profile')}
            </Menu.Item>
          )}
          <Menu.Item
            leftSection={otherScheme === 'dark' ? <IconMoon size={18} /> : <IconSun size={18} />}
            onClick={() => setColorScheme(otherScheme)}
          >
            {t(`account.${otherScheme}`)}
          </Menu.Item>
          <Menu.Item
            leftSection={<IconCloudOff size={18} />}
            onClick={() => setSettingBuffer(true)}
          >
            {t('offline.title')}
          </Menu.Item>
          <Menu.Item leftSection={<IconLogout size={18} />} onClick={() => void logOut()}>
            {t('account.logout')}
          </Menu.Item>
        </Menu.Dropdown>
      </Menu>
      {isSettingBuffer && <OfflineSettings onClose={() => setSettingBuffer(false)} />}
    </>
  );
}

async function logOut(): Promise<void> {
  await forgetCalendar();
  await client.auth.logout().catch(toastFailure);
  await refreshShown(api.auth.key());
}

import { ActionIcon, Anchor, AppShell, Group, Text } from '@mantine/core';
import { useDisclosure, useLocalStorage, useMediaQuery } from '@mantine/hooks';
import { IconLayoutSidebar } from '@tabler/icons-react';
import { Outlet } from '@tanstack/react-router';
import { lazy, type ReactNode, Suspense } from 'react';
import { useTranslation } from 'react-i18next';
import { EditorAssistantContext } from '#kit/editor/content-editor.tsx';
import { LanguageMenu } from '#kit/language/language-menu.tsx';
import { ConnectionBadge } from '#kit/live/connection-badge.tsx';
import { Skeletons } from '#kit/page/loaded.tsx';
import { SessionContext, useSession } from '#kit/session/use-session.ts';
import { LocationSwitch } from '#organisation/locations/ui/current-location.tsx';
import { NoticeBell } from '#relations/notices/ui/notice-bell.tsx';
import { AccountMenu } from './account-menu.tsx';
import { WithTill } from './joined/till-slots.tsx';
import { BottomBar, MainMenu } from './menus.tsx';
import { useIsOffline } from './offline/use-is-offline.ts';
import { SearchButton } from './search-button.tsx';
import { useLiveUpdates } from './use-live-updates.ts';
import classes from './shell.module.css';

const ExpiryBanner = lazy(async () => ({
  default: (await import('#lifecycle/subscription/ui/expiry-banner.tsx')).ExpiryBanner,
}));

const EditorAssistant = lazy(async () => ({
  default: (await import('#lifecycle/assistants/ui/editor-assistant.tsx')).EditorAssistant,
}));

const editorSlots = { Assistant: EditorAssistant };

export function Shell(): ReactNode {
  const { t } = useTranslation('app');
  const session = useSession();
  const { company, firstSettings } = session;
  const connection = useLiveUpdates(company.id);
  const isOffline = useIsOffline(connection);
  const isWide = useMediaQuery('(min-width: 64em)', true, { getInitialValueInEffect: false });
  const [isCollapsed, setCollapsed] = useLocalStorage({
    key: 'daybook.menu-collapsed',
    defaultValue: false,
    getInitialValueInEffect: false,
  });
  const [isMenuOpen, menu] = useDisclosure();
  const hasSidebar = !firstSettings && (isWide || isMenuOpen);
  const { subscription } = session.entitlements;
  // Those who cannot pay hear of it only once it stops their work.
  const warnsOfExpiry =
    subscription?.active === false ||
    (subscription?.status === 'expiringSoon' && session.can('company.edit'));
  const hasBottomBar = !firstSettings && !isWide;

  return (
    <AppShell
      layout={isWide ? 'alt' : 'default'}
      header={{ height: 56 }}
      transitionDuration={0}
      className={classes.shell}
      navbar={hasSidebar ? { width: isCollapsed ? 64 : 232, breakpoint: 'md' } : undefined}
      footer={hasBottomBar ? { height: 58 } : undefined}
    >
      <AppShell.Header>
        <Anchor href="#content" className={classes.skip}>
          {t('skip')}
        </Anchor>
        <Group h="100%" px={{ base: 'xs', sm: 'md' }} gap={isWide ? 'xs' : 4} wrap="nowrap">
          {isWide && hasSidebar && (
            <ActionIcon
              aria-label={t('menu.toggle')}
              aria-expanded={!isCollapsed}
              onClick={() => setCollapsed(!isCollapsed)}
            >
              <IconLayoutSidebar size={20} />
            </ActionIcon>
          )}
          {firstSettings ? (
            <Text fw={650}>Daybook</Text>
          ) : (
            <Suspense>
              <LocationSwitch />
            </Suspense>
          )}
          <Group gap={isWide ? 4 : 0} ml="auto" wrap="nowrap">
            {!firstSettings && <SearchButton />}
            <ConnectionBadge state={connection} />
            <Suspense>{!firstSettings && <NoticeBell />}</Suspense>
            {!isOffline && <LanguageMenu />}
            <AccountMenu />
          </Group>
        </Group>
      </AppShell.Header>
      {hasSidebar && (
        <AppShell.Navbar aria-label={t('menu.label')} className={classes.navbar}>
          <MainMenu iconsOnly={isWide && isCollapsed} onChoose={menu.close} />
        </AppShell.Navbar>
      )}
      <AppShell.Main id="content">
        {isOffline && <output className={classes.offline}>{t('offline.banner')}</output>}
        <Suspense>{warnsOfExpiry && !firstSettings && <ExpiryBanner {...subscription} />}</Suspense>
        <Suspense fallback={<Skeletons />}>
          <SessionContext value={{ ...session, isOffline }}>
            <WithTill>
              <EditorAssistantContext value={editorSlots}>
                <Outlet />
              </EditorAssistantContext>
            </WithTill>
          </SessionContext>
        </Suspense>
      </AppShell.Main>
      {hasBottomBar && (
        <AppShell.Footer zIndex={102}>
          <BottomBar isMenuOpen={isMenuOpen} onToggleMenu={menu.toggle} onChoose={menu.close} />
        </AppShell.Footer>
      )}
    </AppShell>
  );
}

import { Button } from '@mantine/core';
import { IconMapOff, IconPlugConnectedX } from '@tabler/icons-react';
import {
  createRootRoute,
  createRoute,
  createRouter,
  Link,
  useNavigate,
} from '@tanstack/react-router';
import { type ReactNode, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { EmptyState } from '#kit/page/empty-state.tsx';
import { Skeletons } from '#kit/page/loaded.tsx';
import { Page } from '#kit/page/page.tsx';
import { useSession } from '#kit/session/use-session.ts';
import { screens } from './screens.ts';
import type { Screen } from './screens/screen.ts';
import { setupPath } from './screens/top.ts';
import { SessionGate } from './session-gate.tsx';

const root = createRootRoute({ component: SessionGate, notFoundComponent: NotFound });

export const router = createRouter({
  routeTree: root.addChildren(
    screens.map((screen) =>
      createRoute({
        getParentRoute: () => root,
        path: screen.path,
        component: () => <Guarded screen={screen} />,
      }),
    ),
  ),
  defaultPendingComponent: Skeletons,
  defaultErrorComponent: Crash,
});

/** The navigation guard. It follows the live session, so a lost right closes an open screen. */
function Guarded({ screen: { path, right, component: Component } }: { screen: Screen }): ReactNode {
  const { holds, firstSettings } = useSession();
  // The wizard stays for its last page, which shows once the flag is cleared.
  const [cameToSetUp] = useState(firstSettings);
  if (path === setupPath ? !cameToSetUp : firstSettings)
    return <Redirect to={firstSettings ? setupPath : '/'} />;
  return holds(right) ? <Component /> : <Redirect to="/profile" />;
}

/** Once. The router's own `Navigate` starts again at every render, and so never ends while the target is loading. */
function Redirect({ to }: { to: string }): ReactNode {
  const navigate = useNavigate();
  useEffect(() => void navigate({ to, replace: true, ignoreBlocker: true }), [navigate, to]);
  return null;
}

function NotFound(): ReactNode {
  const { t } = useTranslation('app');
  if (useSession().firstSettings) return <Redirect to={setupPath} />;
  return (
    <Page title={t('notFound.title')}>
      <EmptyState
        icon={IconMapOff}
        title={t('notFound.text')}
        action={
          <Button component={Link} to="/">
            {t('notFound.home')}
          </Button>
        }
      />
    </Page>
  );
}

function Crash(): ReactNode {
  const { t } = useTranslation('app');
  return (
    <EmptyState
      icon={IconPlugConnectedX}
      title={t('crash.title')}
      text={t('crash.text')}
      action={<Button onClick={() => location.reload()}>{t('crash.reload')}</Button>}
    />
  );
}

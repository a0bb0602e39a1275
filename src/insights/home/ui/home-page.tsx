import { Anchor, Button, CopyButton, Grid, Group, Stack, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { Link, useNavigate } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { DrawerPanels } from '#commerce/cash-register/ui/drawer-panels.tsx';
import { api } from '#kit/api/api.ts';
import { useFormat } from '#kit/language/use-format.ts';
import { Page } from '#kit/page/page.tsx';
import { Panel } from '#kit/page/panel.tsx';
import { useToday } from '#kit/page/use-now.ts';
import { useSession } from '#kit/session/use-session.ts';
import { useCurrentLocation } from '#organisation/locations/ui/current-location.tsx';
import { TasksPanel } from '#relations/tasks/ui/tasks-panel.tsx';
import { TodayPanel } from './today-panel.tsx';
import { WorkingPanel } from './working-panel.tsx';

export function HomePage(): ReactNode {
  const { t } = useTranslation('home');
  const { can } = useSession();
  const format = useFormat();
  const [location] = useCurrentLocation();
  const today = useToday(location.timeZone);
  const navigate = useNavigate();
  return (
    <Page title={t('title')} description={format.wall(today, 'longDate')}>
      {can('services.create') && <FirstStepsPanel />}
      <Grid gap="lg">
        {can('home.schedule') && (
          <Grid.Col span={{ base: 12, md: 8 }}>
            <TodayPanel key={today} locationId={location.id} />
          </Grid.Col>
        )}
        <Grid.Col span={{ base: 12, md: can('home.schedule') ? 4 : 6 }}>
          <Stack gap="lg">
            {can(['home.cash', 'home.openCash']) && (
              <DrawerPanels
                location={location}
                onReport={(open) => void navigate({ to: '/till', search: { open } })}
              />
            )}
            <TasksPanel />
            {can('home.employees') && <WorkingPanel locationId={location.id} today={today} />}
            <BookingLinkPanel />
          </Stack>
        </Grid.Col>
      </Grid>
    </Page>
  );
}

function FirstStepsPanel(): ReactNode {
  const { t } = useTranslation('home');
  const { can } = useSession();
  if (useQuery(api.services.lookup.queryOptions()).data?.data.length !== 0) return null;
  return (
    <Panel title={t('start.title')}>
      <Text size="sm" c="dimmed">
        {t('start.text')}
      </Text>
      <Group>
        {can('employees.create') && (
          <Button
            variant="default"
            renderRoot={(props) => <Link to="/employees" search={{ open: 'new' }} {...props} />}
          >
            {t('start.employee')}
          </Button>
        )}
        <Button renderRoot={(props) => <Link to="/services" search={{ open: 'new' }} {...props} />}>
          {t('start.service')}
        </Button>
      </Group>
    </Panel>
  );
}

function BookingLinkPanel(): ReactNode {
  const { t } = useTranslation('home');
  const { bookingUrl } = useSession().company;
  return (
    <Panel title={t('link.title')}>
      <Stack gap="xs">
        <Text size="sm" c="dimmed">
          {t('link.text')}
        </Text>
        <Anchor
          href={bookingUrl}
          target="_blank"
          size="sm"
          underline="always"
          style={{ overflowWrap: 'anywhere' }}
        >
          {bookingUrl}
        </Anchor>
      </Stack>
      {/* Browsers keep the clipboard from pages on plain http. */}
      {window.isSecureContext && (
        <CopyButton value={bookingUrl}>
          {({ copied, copy }) => (
            <Button variant="default" mr="auto" onClick={copy}>
              {t(copied ? 'link.copied' : 'link.copy')}
            </Button>
          )}
        </CopyButton>
      )}
    </Panel>
  );
}

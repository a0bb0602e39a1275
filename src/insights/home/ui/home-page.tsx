import { Anchor, Button, CopyButton, Grid, Stack, Text } from '@mantine/core';
import { useNavigate } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { DrawerPanels } from '#commerce/cash-register/ui/drawer-panels.tsx';
import { useFormat } from '#kit/language/use-format.ts';
import { Page } from '#kit/page/page.tsx';
import { Panel } from '#kit/page/panel.tsx';
import { useToday } from '#kit/page/use-now.ts';
import { useSession } from '#kit/session/use-session.ts';
import { useCurrentLocation } from '#organisation/locations/ui/current-location.tsx';
import { TasksPanel } from '#relations/tasks/ui/tasks-panel.tsx';
import { AttentionPanel } from './attention-panel.tsx';
import { ChecklistPanel } from './checklist-panel.tsx';
import { OtherDrawers } from './other-drawers.tsx';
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
      {can('services.create') && <ChecklistPanel />}
      <Grid gap="lg">
        <Grid.Col span={{ base: 12, md: 8 }}>
          <Stack gap="lg">
            {can('home.schedule') && <TodayPanel key={today} locationId={location.id} />}
            <TasksPanel />
            {can('home.employees') && (
              <WorkingPanel key={`working ${today}`} locationId={location.id} today={today} />
            )}
          </Stack>
        </Grid.Col>
        <Grid.Col span={{ base: 12, md: 4 }}>
          <Stack gap="lg">
            <AttentionPanel locationId={location.id} />
            {can(['home.cash', 'home.openCash']) && (
              <>
                <DrawerPanels
                  location={location}
                  onReport={(open) => void navigate({ to: '/till', search: { open } })}
                />
                <OtherDrawers />
              </>
            )}
            <BookingLinkPanel />
          </Stack>
        </Grid.Col>
      </Grid>
    </Page>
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

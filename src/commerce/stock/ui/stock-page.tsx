import { Button, Group, ScrollArea, Switch, Tabs, Text } from '@mantine/core';
import { IconArrowsExchange, IconPackages } from '@tabler/icons-react';
import { useNavigate } from '@tanstack/react-router';
import { type ComponentType, type ReactNode, Suspense, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { z } from 'zod';
import { client } from '#kit/api/api.ts';
import { EmptyState } from '#kit/page/empty-state.tsx';
import { Skeletons } from '#kit/page/loaded.tsx';
import { Page } from '#kit/page/page.tsx';
import { useAction } from '#kit/page/use-action.ts';
import { useUrlState } from '#kit/page/use-url-state.ts';
import { useSession } from '#kit/session/use-session.ts';
import { useCurrentLocation, useLocations } from '#organisation/locations/ui/current-location.tsx';
import type { messages } from '../messages/en.ts';
import { MovementDialog } from './movement-dialog.tsx';
import type { TabProps } from './parts.tsx';

export type StockTab = {
  name: keyof typeof messages.tabs;
  Content: ComponentType<TabProps>;
  Mark?: ComponentType<TabProps>;
  isAdvanced?: true;
};

const addressSchema = z.object({
  tab: z.string().optional().catch(undefined),
  place: z.literal('all').optional().catch(undefined),
});

export function StockPage({ tabs }: { tabs: [StockTab, ...StockTab[]] }): ReactNode {
  const { t } = useTranslation(['stock', 'products', 'suppliers']);
  const { can, company } = useSession();
  const navigate = useNavigate();
  const [{ tab, place }, set] = useUrlState(addressSchema);
  const [location] = useCurrentLocation();
  const hasSeveral = useLocations().length > 1;
  const [isAdjusting, setAdjusting] = useState(false);
  const mode = company.stockManagementLevel;
  if (mode === 'disabled') return <StockOff />;

  const shown = tabs.filter(({ isAdvanced }) => !isAdvanced || mode === 'advanced');
  const { name: current, Content } = shown.find(({ name }) => name === tab) ?? tabs[0];
  const locationId = place && hasSeveral ? undefined : location.id;
  return (
    <Page
      title={t('title')}
      description={locationId ? location.name : t('allLocations')}
      actions={
        <Group>
          {hasSeveral && (
            <Switch
              label={t('allLocations')}
              checked={place === 'all'}
              onChange={(event) => set({ place: event.currentTarget.checked ? 'all' : undefined })}
            />
          )}
          {can('stock.edit') && (
            <Button
              leftSection={<IconArrowsExchange size={18} />}
              onClick={() => setAdjusting(true)}
            >
              {t('adjust')}
            </Button>
          )}
        </Group>
      }
    >
      {/* One tab's search, filters and page mean nothing on the next. */}
      <Tabs
        value={current}
        onChange={(next) => void navigate({ to: '.', search: { tab: next, place } })}
      >
        <ScrollArea type="never" scrollbars="x" mb="md">
          <Tabs.List miw="max-content" style={{ flexWrap: 'nowrap' }}>
            {shown.map(({ name, Mark }) => (
              <Tabs.Tab
                key={name}
                value={name}
                flex="none"
                ref={name === current ? reveal : undefined}
                rightSection={Mark && <Mark locationId={locationId} />}
              >
                {t(`tabs.${name}`)}
              </Tabs.Tab>
            ))}
          </Tabs.List>
        </ScrollArea>
        {shown.map(({ name }) => (
          <Tabs.Panel key={name} value={name}>
            <Suspense fallback={<Skeletons />}>
              {name === current && <Content locationId={locationId} />}
            </Suspense>
          </Tabs.Panel>
        ))}
      </Tabs>
      {isAdjusting && (
        <MovementDialog locationId={location.id} onClose={() => setAdjusting(false)} />
      )}
    </Page>
  );
}

function reveal(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest', inline: 'center' });
}

function StockOff(): ReactNode {
  const { t } = useTranslation('stock');
  const { can } = useSession();
  const { run, isBusy } = useAction();
  const choices = (['basic', 'advanced'] as const).map((stockManagementLevel, index) => (
    <Button
      key={stockManagementLevel}
      variant={index === 0 ? 'filled' : 'default'}
      disabled={isBusy}
      onClick={() => run(() => client.company.update({ stockManagementLevel }))}
    >
      {t(`off.${stockManagementLevel}`)}
    </Button>
  ));
  return (
    <Page title={t('title')}>
      <div className="surface">
        <EmptyState
          icon={IconPackages}
          title={t('off.title')}
          text={t('off.text')}
          action={
            can('company.edit') ? (
              <Group justify="center">{choices}</Group>
            ) : (
              <Text size="sm">{t('off.askAdmin')}</Text>
            )
          }
        />
      </div>
    </Page>
  );
}

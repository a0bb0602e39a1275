import {
  Alert,
  Button,
  Group,
  Progress,
  SimpleGrid,
  Stack,
  Text,
  UnstyledButton,
} from '@mantine/core';
import { IconPackages } from '@tabler/icons-react';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { z } from 'zod';
import { useQuantity } from '#catalogue/products/ui/use-quantity.ts';
import { api, client } from '#kit/api/api.ts';
import { useFormat } from '#kit/language/use-format.ts';
import { List } from '#kit/list/list.tsx';
import { OpenedRecord, openedOptions } from '#kit/list/opened-record.tsx';
import { useListState } from '#kit/list/use-list-state.ts';
import { Sheet, SheetBody } from '#kit/page/sheet.tsx';
import { useUrlState } from '#kit/page/use-url-state.ts';
import { useSession } from '#kit/session/use-session.ts';
import { isUnstocked, stockLabels, sumOf } from '../rules/quantities.ts';
import type { Level } from '../schemas.ts';
import { LabelBadge, labelColors, type TabProps } from './parts.tsx';
import { ProductStockPanel } from './product-stock.tsx';
import classes from './stock.module.css';

const filterSchema = z.object({
  label: z.enum(stockLabels).optional().catch(undefined),
  page: z.unknown().optional(),
});

export function OverviewTab({ locationId }: TabProps): ReactNode {
  const { t } = useTranslation(['stock', 'kit']);
  const { can, company } = useSession();
  const { money } = useFormat();
  const amount = useQuantity();
  const state = useListState(['name', 'quantity', 'value']);
  const [{ label }, set] = useUrlState(filterSchema);
  const input = { ...state.query, locationId, label };
  const query = useQuery(
    api.stock.levels.queryOptions({ input, placeholderData: keepPreviousData }),
  );
  const { data: overview } = useQuery(api.stock.overview.queryOptions({ input: { locationId } }));
  const opened = useQuery(api.stock.ofProduct.queryOptions(openedOptions(state)));
  const price = (value: number): string => money(value, company.defaultCurrency);

  return (
    <Stack>
      <SimpleGrid cols={{ base: 2, md: 5 }} spacing="sm">
        <div className={`surface ${classes.tile} ${classes.total}`}>
          <Text size="sm" c="dimmed">
            {t('fields.value')}
          </Text>
          <span className={`numeric ${classes.figure}`}>
            {overview ? price(overview.value) : '–'}
          </span>
        </div>
        {(['in_stock', 'low', 'out', 'not_tracked'] as const).map((name) => (
          <UnstyledButton
            key={name}
            className={classes.tile}
            aria-pressed={name === label}
            onClick={() => set({ label: name === label ? undefined : name, page: undefined })}
          >
            <LabelBadge label={name} />
            <span className={`numeric ${classes.figure}`}>{overview?.counts[name] ?? '–'}</span>
          </UnstyledButton>
        ))}
      </SimpleGrid>
      {overview && isUnstocked(overview.counts) && can('stock.create') && (
        <Alert color="blue" p="sm">
          <Group justify="space-between" gap="xs">
            {t('unstocked')}
            <Button
              size="xs"
              variant="default"
              renderRoot={(props) => (
                <Link {...props} to="/stock" search={{ tab: 'inventory', open: 'new' }} />
              )}
            >
              {t('countShelves')}
            </Button>
          </Group>
        </Alert>
      )}
      <List
        state={state}
        query={query}
        onExport={
          can('stock.export') && ((format) => client.stock.exportLevels({ ...input, format }))
        }
        empty={{
          icon: IconPackages,
          title: t('noProducts'),
          text: t('noProductsText'),
          action: !label && can('products.create') && (
            <Button component={Link} to="/products">
              {t('toProducts')}
            </Button>
          ),
        }}
        columns={[
          {
            key: 'name',
            title: t('fields.product'),
            render: ({ name }) => (
              <Text span inherit fw={550}>
                {name}
              </Text>
            ),
          },
          {
            key: 'label',
            title: t('fields.label'),
            render: (row) => <LabelBadge label={row.label} />,
          },
          {
            key: 'level',
            title: t('fields.level'),
            wideOnly: true,
            render: (row) => <LevelBar level={row} />,
          },
          {
            key: 'quantity',
            title: t('fields.quantity'),
            align: 'right',
            render: (row) =>
              row.label !== 'not_tracked' && (
                <span className="numeric">{amount(row.quantity, row.unit)}</span>
              ),
          },
          {
            key: 'value',
            title: t('fields.value'),
            align: 'right',
            render: ({ value }) => value > 0 && <span className="numeric">{price(value)}</span>,
          },
        ]}
      />
      <OpenedRecord state={state} query={opened}>
        {(stock) =>
          stock && (
            <Sheet title={stock.name} onClose={() => state.open(undefined)}>
              <SheetBody>
                <ProductStockPanel stock={stock} />
              </SheetBody>
            </Sheet>
          )
        }
      </OpenedRecord>
    </Stack>
  );
}

/** How full the shelf is: against the maximum, or else three times the minimum. */
function LevelBar({ level }: { level: Level }): ReactNode {
  const { t } = useTranslation('stock');
  const { language } = useFormat();
  const minimum = sumOf(level.inStock.map((place) => place.minQuantity ?? 0));
  const full = sumOf(
    level.inStock.map((place) => place.maxQuantity ?? (place.minQuantity ?? 0) * 3),
  );
  if (level.label === 'not_tracked' || full === 0) return null;
  return (
    <span className={classes.level}>
      <Progress
        aria-label={level.name}
        w={120}
        color={labelColors[level.label]}
        value={Math.min(100, Math.round((level.quantity / full) * 100))}
      />
      {minimum > 0 && t('minimum', { quantity: minimum.toLocaleString(language) })}
    </span>
  );
}

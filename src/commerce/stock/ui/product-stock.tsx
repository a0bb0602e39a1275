import { Anchor, Button, Group, Stack, Text, Title } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useQuantity } from '#catalogue/products/ui/use-quantity.ts';
import { api } from '#kit/api/api.ts';
import { useFormat } from '#kit/language/use-format.ts';
import { Loaded } from '#kit/page/loaded.tsx';
import { useSession } from '#kit/session/use-session.ts';
import { useCurrentLocation } from '#organisation/locations/ui/current-location.tsx';
import { valueOf } from '../rules/quantities.ts';
import type { ProductStock } from '../schemas.ts';
import { MovementDialog } from './movement-dialog.tsx';
import { Facts, LabelBadge } from './parts.tsx';
import { SettingsForm } from './settings-form.tsx';
import { useBatchName } from './use-batch-name.ts';

type OfProduct = { productId: string };

/** For the list of products: what the current location holds. */
export function ProductLevel({ productId }: OfProduct): ReactNode {
  const [{ id: locationId }] = useCurrentLocation();
  const amount = useQuantity();
  const { data } = useQuery(api.stock.lookup.queryOptions({ input: { locationId } }));
  const level = data?.data.find(({ id }) => id === productId);
  if (!level) return null;
  return (
    <Group component="span" gap="xs" wrap="nowrap">
      {level.label !== 'not_tracked' && (
        <span className="numeric">{amount(level.quantity, level.unit)}</span>
      )}
      {level.label !== 'in_stock' && <LabelBadge label={level.label} />}
    </Group>
  );
}

/** For a product's own form. */
export function ProductStockTab({ productId }: OfProduct): ReactNode {
  const query = useQuery(api.stock.ofProduct.queryOptions({ input: { id: productId } }));
  return <Loaded query={query}>{(stock) => <ProductStockPanel stock={stock} />}</Loaded>;
}

export function ProductStockPanel({ stock }: { stock: ProductStock }): ReactNode {
  const { t } = useTranslation(['stock', 'products', 'suppliers']);
  if (!stock.stockable) return <Text size="sm">{t('notTracked')}</Text>;
  return (
    <Stack>
      {stock.locations.map((level) => (
        <LevelCard key={level.locationId} stock={stock} level={level} />
      ))}
      <Anchor
        size="sm"
        renderRoot={(props) => (
          <Link
            {...props}
            to="/stock"
            search={{ tab: 'movements', place: 'all', productId: stock.id }}
          />
        )}
      >
        {t('showMovements')}
      </Anchor>
    </Stack>
  );
}

function LevelCard({
  stock,
  level,
}: {
  stock: ProductStock;
  level: ProductStock['locations'][number];
}): ReactNode {
  const { t } = useTranslation('stock');
  const { can, company } = useSession();
  const { money } = useFormat();
  const amount = useQuantity();
  const batchName = useBatchName();
  const [dialog, setDialog] = useState<'movement' | 'settings'>();
  const { defaultCurrency: currency, stockManagementLevel: mode } = company;
  const { settings, unitCost } = level;
  const limit = (quantity: number | null): ReactNode =>
    quantity !== null && amount(quantity, stock.unit);
  const cost = (quantity: number): ReactNode =>
    unitCost !== null && money(valueOf(quantity, unitCost, currency), currency);
  const batches = level.batches.map(
    (batch) => `${batchName(batch)}: ${amount(batch.quantity, stock.unit)}`,
  );
  const close = (): void => setDialog(undefined);

  return (
    <Stack component="section" aria-label={level.name} className="surface" p="md" gap="sm">
      <Group gap="xs">
        <Title order={3}>{level.name}</Title>
        <LabelBadge label={level.label} />
        <Text fw={650} ml="auto" className="numeric">
          {amount(level.quantity, stock.unit)}
        </Text>
      </Group>
      <Facts
        facts={[
          [t('fields.unitPrice'), cost(1)],
          [t('fields.value'), cost(level.quantity)],
          [t('fields.minQuantity'), limit(settings.minQuantity)],
          [t('fields.maxQuantity'), limit(settings.maxQuantity)],
          [t('fields.reorderPoint'), mode === 'advanced' && limit(settings.reorderPoint)],
          [
            t('fields.autoReorder'),
            mode === 'advanced' && settings.autoReorder && limit(settings.reorderQuantity),
          ],
        ]}
      />
      {batches.length > 0 && (
        <div>
          <Text size="xs" c="dimmed">
            {t('batches')}
          </Text>
          {batches.map((batch) => (
            <Text key={batch} size="sm">
              {batch}
            </Text>
          ))}
        </div>
      )}
      {can('stock.edit') && (
        <Group gap="xs">
          <Button variant="light" size="xs" onClick={() => setDialog('movement')}>
            {t('adjust')}
          </Button>
          <Button variant="default" size="xs" onClick={() => setDialog('settings')}>
            {t('limits')}
          </Button>
        </Group>
      )}
      {dialog === 'movement' && (
        <MovementDialog productId={stock.id} locationId={level.locationId} onClose={close} />
      )}
      {dialog === 'settings' && <SettingsForm stock={stock} level={level} onClose={close} />}
    </Stack>
  );
}

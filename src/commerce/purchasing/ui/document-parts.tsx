import { Badge, Box, Group, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Unit } from '#catalogue/products/rules/units.ts';
import { useQuantity } from '#catalogue/products/ui/use-quantity.ts';
import { formatPercent } from '#core/money.ts';
import { useFormat } from '#kit/language/use-format.ts';
import { Figures } from '#kit/page/figures.tsx';
import { lineTotal, type PricedItem, type Pricing, type Totals } from '../rules/totals.ts';
import type { Order } from '../schemas.ts';

const colors = {
  draft: 'gray',
  ordered: 'accent',
  partial: 'yellow',
  received: 'green',
  closed: 'gray',
  cancelled: 'red',
};

export function OrderBadges({ order }: { order: Order }): ReactNode {
  const { t } = useTranslation('purchasing');
  return (
    <Group component="span" gap={6}>
      <Badge component="span" color={colors[order.status]}>
        {t(`statuses.${order.status}`)}
      </Badge>
      {order.automatic && (
        <Badge component="span" color="gray" variant="outline">
          {t('automatic')}
        </Badge>
      )}
    </Group>
  );
}

export function TotalsBlock({ totals, currency }: { totals: Totals; currency: string }): ReactNode {
  const { t } = useTranslation('purchasing');
  const { money } = useFormat();
  return (
    <Box ml="auto" miw={220}>
      <Figures
        rows={(['net', 'vat', 'gross'] as const).map((name) => ({
          label: t(`totals.${name}`),
          value: money(totals[name], currency),
          isTotal: name === 'gross',
        }))}
      />
    </Box>
  );
}

/** The lines of a stored order or delivery, with its totals. */
export function ItemList<Item extends PricedItem & { name: string; unit: Unit }>({
  document: { items, totals, currency, priceType },
  remarksOf,
}: {
  document: Pricing & { items: Item[]; totals: Totals };
  remarksOf: (item: Item) => Array<string | false | null>;
}): ReactNode {
  const { t } = useTranslation('purchasing');
  const { money, language } = useFormat();
  const amount = useQuantity();
  return (
    <>
      <div>
        {items.map((item, index) => (
          <Group
            key={index}
            py="xs"
            wrap="nowrap"
            align="start"
            style={{ borderTop: '1px solid var(--daybook-line)' }}
          >
            <Stack gap={0} flex={1}>
              <Text size="sm" fw={550}>
                {item.name}
              </Text>
              <Text size="sm" c="dimmed">
                {amount(item.quantity, item.unit)} × {money(item.unitPrice, currency)} ·{' '}
                {t(`priceTypes.${priceType}`)} · {t('fields.vatRate')}{' '}
                {formatPercent(item.vatRate, language)}
              </Text>
              <Text size="sm">{remarksOf(item).filter(Boolean).join(' · ')}</Text>
            </Stack>
            <Text size="sm" className="numeric">
              {money(lineTotal(item, currency), currency)}
            </Text>
          </Group>
        ))}
      </div>
      <TotalsBlock totals={totals} currency={currency} />
    </>
  );
}

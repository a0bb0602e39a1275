import { Button, Group, Text } from '@mantine/core';
import { IconPlus } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { unique } from '#core/collections.ts';
import { api } from '#kit/api/api.ts';
import { useFormat } from '#kit/language/use-format.ts';
import type { Offer } from '../schemas.ts';
import type { SaleValues } from './sale-values.ts';

/** The products that go with the basket's services, and are not in it yet. */
export function Suggestions({
  values: { locationId, currency, items },
  onPick,
}: {
  values: SaleValues;
  onPick: (offer: Offer) => void;
}): ReactNode {
  const { t } = useTranslation('sales');
  const { money } = useFormat();
  const serviceIds = unique(items.flatMap(({ serviceId }) => serviceId ?? []));
  const query = useQuery(
    api.sales.suggestions.queryOptions({
      input: { locationId, currency, serviceIds },
      enabled: serviceIds.length > 0,
    }),
  );
  const offers = (query.data?.data ?? []).filter(({ id }) =>
    items.every(({ productId }) => productId !== id),
  );
  if (offers.length === 0) return null;
  return (
    <Group role="group" aria-label={t('items.suggested')} gap="xs">
      <Text size="sm" c="dimmed">
        {t('items.suggested')}
      </Text>
      {offers.map((offer) => (
        <Button
          key={offer.id}
          variant="default"
          size="xs"
          leftSection={<IconPlus size={14} />}
          onClick={() => onPick(offer)}
        >
          {offer.name} · {money(offer.price ?? 0, currency)}
        </Button>
      ))}
    </Group>
  );
}

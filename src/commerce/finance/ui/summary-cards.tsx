import { SimpleGrid, Stack, Text } from '@mantine/core';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '#kit/api/api.ts';
import { useFormat } from '#kit/language/use-format.ts';
import { Loaded } from '#kit/page/loaded.tsx';
import type { Filter } from '../schemas.ts';
import { useHomeFirst } from './transaction-parts.tsx';

export function SummaryCards({ filter }: { filter: Partial<Filter> }): ReactNode {
  const { t } = useTranslation('finance');
  const format = useFormat();
  const homeFirst = useHomeFirst();
  const query = useQuery(
    api.finance.summary.queryOptions({ input: filter, placeholderData: keepPreviousData }),
  );
  return (
    <Loaded query={query}>
      {({ data }) =>
        data.toSorted(homeFirst).map(({ currency, ...sums }) => {
          const money = (amount: number): string => format.money(amount, currency);
          const cards = [
            [
              t('columns.revenue'),
              money(sums.revenue),
              t('totals.netAndVat', { net: money(sums.net), vat: money(sums.vat) }),
            ],
            [
              t('columns.expenses'),
              money(sums.expenses),
              t('summary.left', { amount: money(sums.revenue - sums.expenses) }),
            ],
            [
              t('summary.sales'),
              sums.sales.toLocaleString(format.language),
              t('summary.discounts', { amount: money(sums.discounts) }),
            ],
            [
              t('columns.tips'),
              money(sums.tips),
              t('summary.held', { deposits: money(sums.deposits), cards: money(sums.giftCards) }),
            ],
          ];
          return (
            <SimpleGrid
              key={currency}
              component="section"
              aria-label={`${t('summary.title')} ${currency.toUpperCase()}`}
              cols={{ base: 2, md: 4 }}
              spacing="sm"
            >
              {cards.map(([label, value, detail]) => (
                <Stack key={label} className="surface" p="md" gap={2}>
                  <Text size="sm" c="dimmed">
                    {label}
                  </Text>
                  <Text fz={{ base: 18, sm: 24 }} fw={650} className="numeric">
                    {value}
                  </Text>
                  <Text size="xs" c="dimmed">
                    {detail}
                  </Text>
                </Stack>
              ))}
            </SimpleGrid>
          );
        })
      }
    </Loaded>
  );
}

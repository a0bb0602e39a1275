import { Group, Progress, SimpleGrid, Stack, Text, UnstyledButton } from '@mantine/core';
import { IconChartBar } from '@tabler/icons-react';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '#kit/api/api.ts';
import { useFormat } from '#kit/language/use-format.ts';
import { EmptyState } from '#kit/page/empty-state.tsx';
import { Figures } from '#kit/page/figures.tsx';
import { Loaded } from '#kit/page/loaded.tsx';
import { Panel } from '#kit/page/panel.tsx';
import type { InvoiceStatus } from '../rules/states.ts';
import type { InvoicePeriod, InvoiceStatistics as Statistics } from '../schemas.ts';
import { InvoiceStatusBadge } from './invoice-status.tsx';

type Props = { period: InvoicePeriod; onChoose: (status: InvoiceStatus) => void };

export function InvoiceStatistics({ period, onChoose }: Props): ReactNode {
  const { t } = useTranslation('invoices');
  const query = useQuery(
    api.invoices.statistics.queryOptions({ input: period, placeholderData: keepPreviousData }),
  );
  return (
    <Loaded query={query}>
      {({ count, emailed, byStatus, byCurrency }) =>
        byStatus.length === 0 ? (
          <EmptyState icon={IconChartBar} title={t('emptyTitle')} />
        ) : (
          <>
            <Panel title={t('stats.byStatus')}>
              <Group gap="sm">
                {byStatus.map((row) => (
                  <UnstyledButton
                    key={row.status}
                    className="surface"
                    p="sm"
                    miw={98}
                    onClick={() => onChoose(row.status)}
                  >
                    <Text span display="block" fz="xl" fw={650} className="numeric">
                      {row.count}
                    </Text>
                    <InvoiceStatusBadge status={row.status} />
                  </UnstyledButton>
                ))}
              </Group>
              <Text size="sm" c="dimmed">
                {t('stats.emailed', { emailed, total: count })}
              </Text>
            </Panel>
            {byCurrency.map((sums) => (
              <CurrencyPanel key={sums.currency} sums={sums} />
            ))}
            <Text size="sm" c="dimmed">
              {t('stats.hint')}
            </Text>
          </>
        )
      }
    </Loaded>
  );
}

function CurrencyPanel({ sums }: { sums: Statistics['byCurrency'][number] }): ReactNode {
  const { t } = useTranslation('invoices');
  const { money, wall } = useFormat();
  const { currency, months } = sums;
  const most = Math.max(1, ...months.map(({ gross }) => gross));
  const figures = [
    [t('stats.invoiced'), sums.gross],
    [t('document.net'), sums.net],
    [t('document.vat'), sums.vat],
    [t('stats.unpaid'), sums.unpaid],
    [t('statuses.overdue'), sums.overdue],
  ] as const;
  return (
    <Panel title={t('stats.byMonth', { currency: currency.toUpperCase() })}>
      <SimpleGrid cols={{ base: 2, md: 5 }}>
        {figures.map(([label, amount]) => (
          <div key={label}>
            <Text size="sm" c="dimmed">
              {label}
            </Text>
            <Text fz="xl" fw={650} className="numeric">
              {money(amount, currency)}
            </Text>
          </div>
        ))}
      </SimpleGrid>
      {months.map(({ month, count, gross }) => (
        <Stack key={month} gap={4}>
          <Figures
            rows={[
              {
                label: `${wall(`${month}-01`, 'month')} (${count})`,
                value: money(gross, currency),
              },
            ]}
          />
          <Progress aria-hidden value={(Math.max(0, gross) / most) * 100} />
        </Stack>
      ))}
    </Panel>
  );
}

import { Table, Text } from '@mantine/core';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '#kit/api/api.ts';
import { useFormat } from '#kit/language/use-format.ts';
import { PageSteps } from '#kit/list/page-steps.tsx';
import { Loaded } from '#kit/page/loaded.tsx';
import { Panel } from '#kit/page/panel.tsx';
import { lineDates, lineTitle } from '../rules/wording.ts';
import { billingCurrency } from '../schemas.ts';
import { StatusBadge } from './status-badge.tsx';
import { useWords } from './use-words.ts';

const rowsPerPage = 10;

export function HistoryPanel(): ReactNode {
  const { t } = useTranslation('subscription');
  const words = useWords();
  const { money, language } = useFormat();
  const [page, setPage] = useState(1);
  const query = useQuery(
    api.subscription.history.queryOptions({
      input: { page, rowsPerPage },
      placeholderData: keepPreviousData,
    }),
  );
  return (
    <Panel title={t('history')}>
      <Loaded query={query}>
        {({ data, totalCount }) => (
          <>
            <Table horizontalSpacing={0}>
              <Table.Tbody>
                {data.map((entry) => (
                  <Table.Tr key={entry.id}>
                    <Table.Td>
                      {lineTitle(words, entry)}
                      <Text size="xs" c="dimmed">
                        {lineDates(entry, language)}
                        {entry.months && ` · ${t('months', { count: entry.months })}`}
                      </Text>
                    </Table.Td>
                    <Table.Td ta="right" px="sm" className="numeric">
                      {entry.source === 'purchase'
                        ? money(entry.amount, billingCurrency)
                        : t(`sources.${entry.source}`)}
                    </Table.Td>
                    <Table.Td ta="right" w={96}>
                      <StatusBadge status={entry.status} isPast={entry.status === 'expired'} />
                    </Table.Td>
                  </Table.Tr>
                ))}
              </Table.Tbody>
            </Table>
            <PageSteps page={page} pages={Math.ceil(totalCount / rowsPerPage)} onChange={setPage} />
          </>
        )}
      </Loaded>
    </Panel>
  );
}
